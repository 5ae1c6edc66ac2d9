- input:
    matrix: |
      1 2 3
      8 9 4
      7 6 5
  expected: [1, 2, 3, 4, 5, 6, 7, 8, 9]

- input:
    matrix: |
      5 0 -2 7
      1 3 3  9
  expected: [5, 0, -2, 7, 9, 3, 3, 1]
