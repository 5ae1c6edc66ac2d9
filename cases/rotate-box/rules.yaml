- name: turns-clockwise
  input:
    boxGrid: |
      *.
      ..
  expected: |
    .*
    ..

- name: stone-falls-to-the-floor
  input:
    boxGrid: |
      #...
  expected: |
    .
    .
    .
    #

- name: stone-rests-on-an-obstacle
  input:
    boxGrid: |
      #..*.
  expected: |
    .
    .
    #
    *
    .

- name: stones-pile-up
  input:
    boxGrid: |
      #.#.#.
  expected: |
    .
    .
    .
    #
    #
    #

- name: resting-stones-stay
  input:
    boxGrid: |
      .##
  expected: |
    .
    #
    #

- name: obstacle-does-not-fall
  input:
    boxGrid: |
      *..
  expected: |
    *
    .
    .

- name: stone-below-an-obstacle-falls
  input:
    boxGrid: |
      *#.
  expected: |
    *
    .
    #

- name: each-segment-settles-alone
  input:
    boxGrid: |
      #.*##.*#..
  expected: |
    .
    #
    *
    .
    #
    #
    *
    .
    .
    #

- name: obstacles-side-by-side
  input:
    boxGrid: |
      #.**#.
  expected: |
    .
    #
    *
    *
    .
    #

- name: stones-do-not-roll-off
  input:
    boxGrid: |
      #*
      ..
  expected: |
    .#
    .*

- name: no-fall-before-the-turn
  input:
    boxGrid: |
      #.
      ..
  expected: |
    ..
    .#

- name: rows-settle-independently
  input:
    boxGrid: |
      #.*
      #..
      *#.
  expected: |
    *..
    ..#
    ##*
