- input:
    board: |
      0 0 0
      1 1 1
      0 0 0
  expected: |
    0 1 0
    0 1 0
    0 1 0

- input:
    board: |
      1 0
      1 1
  expected: |
    1 1
    1 1
