- name: captures-up
  input:
    board: |
      .B..
      .W..
      .W..
      ....
    row: 3
    col: 1
    player: B
  expected: |
    .B..
    .B..
    .B..
    .B..

- name: captures-up-right
  input:
    board: |
      ...W
      ..B.
      .B..
      ....
    row: 3
    col: 0
    player: W
  expected: |
    ...W
    ..W.
    .W..
    W...

- name: captures-right
  input:
    board: |
      ....
      .WWB
      ....
      ....
    row: 1
    col: 0
    player: B
  expected: |
    ....
    BBBB
    ....
    ....

- name: captures-down-right
  input:
    board: |
      ....
      .B..
      ..B.
      ...W
    row: 0
    col: 0
    player: W
  expected: |
    W...
    .W..
    ..W.
    ...W

- name: captures-down
  input:
    board: |
      ....
      .W..
      .W..
      .B..
    row: 0
    col: 1
    player: B
  expected: |
    .B..
    .B..
    .B..
    .B..

- name: captures-down-left
  input:
    board: |
      ....
      ..B.
      .B..
      W...
    row: 0
    col: 3
    player: W
  expected: |
    ...W
    ..W.
    .W..
    W...

- name: captures-left
  input:
    board: |
      ....
      BWW.
      ....
      ....
    row: 1
    col: 3
    player: B
  expected: |
    ....
    BBBB
    ....
    ....

- name: captures-up-left
  input:
    board: |
      W...
      .B..
      ..B.
      ....
    row: 3
    col: 3
    player: W
  expected: |
    W...
    .W..
    ..W.
    ...W

- name: captures-in-all-eight
  input:
    board: |
      W.W.W
      .BBB.
      WB.BW
      .BBB.
      W.W.W
    row: 2
    col: 2
    player: W
  expected: |
    W.W.W
    .WWW.
    WWWWW
    .WWW.
    W.W.W

- name: runs-of-different-lengths
  input:
    board: |
      ...B.....
      B..W..B..
      .W.W.W...
      ..WWW....
      .BW.WWWWB
      ..WWW....
      .W.W.B...
      B..B.....
    row: 4
    col: 3
    player: B
  expected: |
    ...B.....
    B..B..B..
    .B.B.B...
    ..BBB....
    .BBBBBBBB
    ..BBB....
    .B.B.B...
    B..B.....
