- input:
    boxGrid: |
      #..#.
  expected: |
    .
    .
    .
    #
    #

- input:
    boxGrid: |
      #.*.
      .##.
  expected: |
    ..
    .#
    #*
    #.
