- input:
    field: |
      0 0 0 0
      0 0 0 0
      0 0 0 0
      1 0 0 0
      1 1 0 1
    figure: |
      0 0 0
      1 1 1
      0 1 0
  expected: 1

- input:
    field: |
      0 0 0 0
      0 0 0 0
      0 0 0 0
      1 0 1 1
    figure: |
      0 0 0
      0 0 0
      1 1 0
  expected: -1
