- input:
    board: |
      ....
      .WB.
      ....
    row: 1
    col: 3
    player: W
  expected: |
    ....
    .WWW
    ....

- input:
    board: |
      ..B..
      ..W..
      BW.WB
      ..W..
      ..B..
    row: 2
    col: 2
    player: B
  expected: |
    ..B..
    ..B..
    BBBBB
    ..B..
    ..B..

- input:
    board: |
      ...
      ...
      ...
    row: 1
    col: 1
    player: B
  expected: |
    ...
    ...
    ...
