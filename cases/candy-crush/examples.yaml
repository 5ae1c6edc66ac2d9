- input:
    board: |
      1 2 3
      4 4 4
      5 6 7
  expected: |
    0 0 0
    1 2 3
    5 6 7

- input:
    board: |
      2 3 4
      1 5 6
      1 7 8
      1 2 2
  expected: |
    0 0 0
    0 3 4
    0 5 6
    0 7 8
