- input:
    board: |
      EEEE
      EEEE
      EEME
    click: [0, 0]
  expected: |
    BBBB
    B111
    B1ME

- input:
    board: |
      BBBB
      B111
      B1ME
    click: [2, 2]
  expected: |
    BBBB
    B111
    B1XE
