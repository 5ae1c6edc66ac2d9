- name: no-moves
  input:
    board: |
      0 2
      2 2
    moves: ""
  expected: |
    0 2
    2 2

- name: one-tile
  input:
    board: |
      2
    moves: "LRUD"
  expected: |
    2

- name: empty-board
  input:
    board: |
      0 0
      0 0
    moves: "DR"
  expected: |
    0 0
    0 0

- name: locked-board
  input:
    board: |
      2 4
      4 2
    moves: "LURD"
  expected: |
    2 4
    4 2

- name: row-cannot-move-vertically
  input:
    board: |
      2 0 2
    moves: "UD"
  expected: |
    2 0 2

- name: column-cannot-move-sideways
  input:
    board: |
      2
      0
      2
    moves: "LR"
  expected: |
    2
    0
    2

- name: wider-than-tall
  input:
    board: |
      2 4 0
      2 0 8
    moves: "D"
  expected: |
    0 0 0
    4 4 8

- name: taller-than-wide
  input:
    board: |
      2 2
      0 4
      8 0
    moves: "RU"
  expected: |
    0 8
    0 8
    0 0

- name: equal-large-tiles
  input:
    board: |
      512 512 1024 1024
    moves: "L"
  expected: |
    1024 2048 0 0

- name: past-2048
  input:
    board: |
      2048 2048
      2048 2048
    moves: "LU"
  expected: |
    8192 0
    0    0
