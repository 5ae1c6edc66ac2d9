# Each matrix is numbered along its spiral.

- name: one-ring
  input:
    matrix: |
      1 2
      4 3
  expected: [1, 2, 3, 4]

- name: ends-on-a-ring
  input:
    matrix: |
      1  2  3  4
      12 13 14 5
      11 16 15 6
      10 9  8  7
  expected: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]

- name: ends-on-a-cell
  input:
    matrix: |
      1  2  3  4  5
      16 17 18 19 6
      15 24 25 20 7
      14 23 22 21 8
      13 12 11 10 9
  expected: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]

- name: ends-on-a-row
  input:
    matrix: |
      1  2  3  4  5
      12 13 14 15 6
      11 10 9  8  7
  expected: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]

- name: ends-on-a-column
  input:
    matrix: |
      1  2  3
      12 13 4
      11 14 5
      10 15 6
      9  8  7
  expected: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]

- name: ends-on-a-row-of-two
  input:
    matrix: |
      1  2  3  4
      10 11 12 5
      9  8  7  6
  expected: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]

- name: ends-on-a-column-of-two
  input:
    matrix: |
      1  2  3
      10 11 4
      9  12 5
      8  7  6
  expected: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]

- name: ends-on-two-rows
  input:
    matrix: |
      1  2  3  4  5  6
      16 17 18 19 20 7
      15 24 23 22 21 8
      14 13 12 11 10 9
  expected: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]

- name: ends-on-two-columns
  input:
    matrix: |
      1  2  3  4
      16 17 18 5
      15 24 19 6
      14 23 20 7
      13 22 21 8
      12 11 10 9
  expected: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
