- name: one-stone
  input:
    boxGrid: |
      #
  expected: |
    #

- name: one-obstacle
  input:
    boxGrid: |
      *
  expected: |
    *

- name: one-empty-cell
  input:
    boxGrid: |
      .
  expected: |
    .

- name: single-column
  input:
    boxGrid: |
      #
      .
      *
  expected: |
    *.#

- name: all-stones
  input:
    boxGrid: |
      ###
      ###
  expected: |
    ##
    ##
    ##

- name: all-empty
  input:
    boxGrid: |
      ..
      ..
      ..
  expected: |
    ...
    ...

- name: obstacle-on-the-floor
  input:
    boxGrid: |
      #.*
  expected: |
    .
    #
    *

- name: taller-than-wide
  input:
    boxGrid: |
      #.
      *#
      .*
      #.
  expected: |
    ..*.
    #*##
