- input:
    board: |
      2 0 2 8
      0 4 0 2
    moves: "L"
  expected: |
    4 8 0 0
    4 2 0 0

- input:
    board: |
      2 2
      0 4
    moves: "RD"
  expected: |
    0 0
    0 8
