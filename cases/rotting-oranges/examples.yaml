- input:
    grid: |
      2 1 0
      0 1 1
  expected: 3

- input:
    grid: |
      2 1 0
      0 0 1
  expected: -1
