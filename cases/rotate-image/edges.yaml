- name: one-cell
  input:
    matrix: |
      5
  expected: |
    5

- name: all-equal
  input:
    matrix: |
      3 3
      3 3
  expected: |
    3 3
    3 3

- name: same-after-a-turn
  input:
    matrix: |
      1 2 1
      2 0 2
      1 2 1
  expected: |
    1 2 1
    2 0 2
    1 2 1

- name: equal-rows
  input:
    matrix: |
      1 2
      1 2
  expected: |
    1 1
    2 2

- name: extreme-values
  input:
    matrix: |
      -1000 1000
      0     -1
  expected: |
    0  -1000
    -1 1000
