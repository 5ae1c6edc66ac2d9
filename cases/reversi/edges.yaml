- name: one-empty-cell
  input:
    board: |
      .
    row: 0
    col: 0
    player: B
  expected: |
    .

- name: one-occupied-cell
  input:
    board: |
      W
    row: 0
    col: 0
    player: B
  expected: |
    W

- name: single-column
  input:
    board: |
      W
      B
      .
      B
      B
      W
    row: 2
    col: 0
    player: W
  expected: |
    W
    W
    W
    W
    W
    W

- name: two-by-two-has-no-room
  input:
    board: |
      .W
      WB
    row: 0
    col: 0
    player: B
  expected: |
    .W
    WB

- name: full-board
  input:
    board: |
      BWB
      WWW
      BWB
    row: 1
    col: 1
    player: B
  expected: |
    BWB
    WWW
    BWB

- name: last-empty-cell
  input:
    board: |
      WWW
      WBB
      WB.
    row: 2
    col: 2
    player: W
  expected: |
    WWW
    WWW
    WWW

- name: no-wrap-past-left
  input:
    board: |
      W.B
    row: 0
    col: 1
    player: B
  expected: |
    W.B

- name: no-run-from-beyond-left
  input:
    board: |
      .BW
    row: 0
    col: 0
    player: B
  expected: |
    .BW

- name: no-wrap-past-right
  input:
    board: |
      B.W
    row: 0
    col: 1
    player: B
  expected: |
    B.W

- name: no-wrap-past-top
  input:
    board: |
      W
      .
      B
    row: 1
    col: 0
    player: B
  expected: |
    W
    .
    B

- name: no-wrap-past-bottom
  input:
    board: |
      B
      .
      W
    row: 1
    col: 0
    player: B
  expected: |
    B
    .
    W

- name: no-wrap-on-a-diagonal
  input:
    board: |
      W..
      ...
      ..B
    row: 1
    col: 1
    player: B
  expected: |
    W..
    ...
    ..B

- name: no-wrap-on-the-other-diagonal
  input:
    board: |
      ..W
      ...
      B..
    row: 1
    col: 1
    player: B
  expected: |
    ..W
    ...
    B..

- name: row-does-not-continue-on-the-next
  input:
    board: |
      ..W
      B..
    row: 0
    col: 1
    player: B
  expected: |
    ..W
    B..

- name: row-does-not-continue-on-the-previous
  input:
    board: |
      ..B
      W..
    row: 1
    col: 1
    player: B
  expected: |
    ..B
    W..

- name: top-left-corner
  input:
    board: |
      .WB
      WW.
      B.B
    row: 0
    col: 0
    player: B
  expected: |
    BBB
    BB.
    B.B

- name: top-right-corner
  input:
    board: |
      WB.
      .BB
      W.W
    row: 0
    col: 2
    player: W
  expected: |
    WWW
    .WW
    W.W

- name: bottom-left-corner
  input:
    board: |
      W.W
      BB.
      .BW
    row: 2
    col: 0
    player: W
  expected: |
    W.W
    WW.
    WWW

- name: bottom-right-corner
  input:
    board: |
      B.B
      .WW
      BW.
    row: 2
    col: 2
    player: B
  expected: |
    B.B
    .BB
    BBB

- name: wider-than-tall
  input:
    board: |
      ......
      .WWWWB
    row: 1
    col: 0
    player: B
  expected: |
    ......
    BBBBBB

- name: taller-than-wide
  input:
    board: |
      ..
      .B
      .B
      .B
      .W
    row: 0
    col: 1
    player: W
  expected: |
    .W
    .W
    .W
    .W
    .W

- name: row-and-column-differ
  input:
    board: |
      ..B
      ..W
      BW.
      ...
    row: 2
    col: 2
    player: B
  expected: |
    ..B
    ..B
    BBB
    ...

- name: row-is-not-column
  input:
    board: |
      ...
      WWW
      BBB
    row: 0
    col: 2
    player: B
  expected: |
    ..B
    WBB
    BBB
