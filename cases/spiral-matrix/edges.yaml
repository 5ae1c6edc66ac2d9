- name: one-cell
  input:
    matrix: |
      7
  expected: [7]

- name: single-row
  input:
    matrix: |
      1 2 3
  expected: [1, 2, 3]

- name: single-column
  input:
    matrix: |
      1
      2
      3
  expected: [1, 2, 3]

- name: two-columns
  input:
    matrix: |
      1 2
      6 3
      5 4
  expected: [1, 2, 3, 4, 5, 6]

- name: zeros-are-values
  input:
    matrix: |
      1 0 2
      0 0 0
      4 0 3
  expected: [1, 0, 2, 0, 3, 0, 4, 0, 0]

- name: repeated-values
  input:
    matrix: |
      1 1
      2 1
  expected: [1, 1, 1, 2]

- name: extreme-values
  input:
    matrix: |
      1    -100 100
      -100 -1   100
      2    -1   3
  expected: [1, -100, 100, 100, 3, -1, 2, -100, -1]
