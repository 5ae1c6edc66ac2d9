- name: everything-is-crushed
  input:
    board: |
      1 1 1
      1 1 1
      1 1 1
  expected: |
    0 0 0
    0 0 0
    0 0 0

- name: run-in-the-top-row
  input:
    board: |
      1 1 1
      2 3 4
      5 6 7
  expected: |
    0 0 0
    2 3 4
    5 6 7

- name: run-in-the-bottom-row
  input:
    board: |
      2 3 4
      5 6 7
      1 1 1
  expected: |
    0 0 0
    2 3 4
    5 6 7

- name: run-in-the-first-column
  input:
    board: |
      1 2 3
      1 4 5
      1 6 7
  expected: |
    0 2 3
    0 4 5
    0 6 7

- name: run-in-the-last-column
  input:
    board: |
      2 3 1
      4 5 1
      6 7 1
  expected: |
    2 3 0
    4 5 0
    6 7 0

- name: no-wrap-along-a-row
  input:
    board: |
      1 1 2 1
      3 4 5 6
      7 8 9 9
  expected: |
    1 1 2 1
    3 4 5 6
    7 8 9 9

- name: no-wrap-down-a-column
  input:
    board: |
      1 2 3
      4 5 6
      1 7 8
      1 9 2
  expected: |
    1 2 3
    4 5 6
    1 7 8
    1 9 2

- name: equal-large-values
  input:
    board: |
      1    2    3
      2000 2000 2000
      4    5    6
  expected: |
    0 0 0
    1 2 3
    4 5 6

- name: nearly-equal-large-values
  input:
    board: |
      2000 1999 2000
      1    257  1025
      4    5    6
  expected: |
    2000 1999 2000
    1    257  1025
    4    5    6
