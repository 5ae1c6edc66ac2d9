- name: one-bubble
  input:
    board: |
      5
    operations: [[0, 0]]
  expected: |
    0

- name: one-empty-cell
  input:
    board: |
      0
    operations: [[0, 0]]
  expected: |
    0

- name: single-row
  input:
    board: |
      1 1 1 1
    operations: [[0, 1]]
  expected: |
    1 0 1 1

- name: single-column
  input:
    board: |
      1
      1
      1
    operations: [[1, 0]]
  expected: |
    0
    1
    1

- name: empty-board
  input:
    board: |
      0 0 0
      0 0 0
    operations: [[0, 2], [1, 0]]
  expected: |
    0 0 0
    0 0 0

- name: top-left-corner
  input:
    board: |
      1 1 1
      1 1 1
      1 1 1
    operations: [[0, 0]]
  expected: |
    0 0 1
    1 1 1
    1 1 1

- name: top-right-corner
  input:
    board: |
      1 1 1
      1 1 1
      1 1 1
    operations: [[0, 2]]
  expected: |
    1 0 0
    1 1 1
    1 1 1

- name: bottom-left-corner
  input:
    board: |
      1 1 1
      1 1 1
      1 1 1
    operations: [[2, 0]]
  expected: |
    0 0 1
    1 1 1
    1 1 1

- name: bottom-right-corner
  input:
    board: |
      1 1 1
      1 1 1
      1 1 1
    operations: [[2, 2]]
  expected: |
    1 0 0
    1 1 1
    1 1 1

- name: no-wrap-past-left
  input:
    board: |
      2 3 1
      1 4 5
      6 7 1
    operations: [[1, 0]]
  expected: |
    0 3 1
    2 4 5
    6 7 1

- name: no-wrap-past-right
  input:
    board: |
      1 2 3
      4 5 1
      1 6 7
    operations: [[1, 2]]
  expected: |
    1 2 0
    4 5 3
    1 6 7

- name: no-wrap-past-top
  input:
    board: |
      2 1 3
      4 5 6
      1 7 1
    operations: [[0, 1]]
  expected: |
    2 0 3
    4 5 6
    1 7 1

- name: no-wrap-past-bottom
  input:
    board: |
      1 2 1
      3 4 5
      6 1 7
    operations: [[2, 1]]
  expected: |
    1 0 1
    3 2 5
    6 4 7

- name: wider-than-tall
  input:
    board: |
      1 2 3 4 5
      6 7 8 5 9
    operations: [[1, 3]]
  expected: |
    1 2 3 0 0
    6 7 8 4 9

- name: taller-than-wide
  input:
    board: |
      1 2
      3 4
      5 6
      7 8
      8 9
    operations: [[3, 1]]
  expected: |
    0 0
    1 2
    3 4
    5 6
    7 9

- name: row-is-not-column
  input:
    board: |
      1 2
      3 4
    operations: [[0, 1]]
  expected: |
    1 0
    3 4

- name: more-clicks-than-bubbles
  input:
    board: |
      1 2
      2 1
    operations: [[1, 0], [1, 1], [1, 0], [1, 1]]
  expected: |
    0 0
    0 0
