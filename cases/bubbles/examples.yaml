- input:
    board: |
      1 0 1
      0 1 0
      2 2 2
    operations: [[1, 1]]
  expected: |
    0 0 0
    0 0 0
    2 2 2

- input:
    board: |
      1
      0
    operations: [[1, 0]]
  expected: |
    1
    0
