- input:
    matrix: |
      1 2
      3 4
  expected: |
    3 1
    4 2

- input:
    matrix: |
      7 7 7
      0 5 0
      0 0 9
  expected: |
    0 0 7
    0 5 7
    9 0 7
