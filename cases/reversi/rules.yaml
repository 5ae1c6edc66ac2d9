- name: black-captures-one
  input:
    board: |
      .WB
    row: 0
    col: 0
    player: B
  expected: |
    BBB

- name: white-captures-one
  input:
    board: |
      .BW
    row: 0
    col: 0
    player: W
  expected: |
    WWW

- name: run-of-three
  input:
    board: |
      .WWWB
    row: 0
    col: 0
    player: B
  expected: |
    BBBBB

- name: run-of-seven
  input:
    board: |
      WBBBBBBB.
    row: 0
    col: 8
    player: W
  expected: |
    WWWWWWWWW

- name: run-ends-on-empty
  input:
    board: |
      .W.
    row: 0
    col: 0
    player: B
  expected: |
    .W.

- name: run-ends-at-edge
  input:
    board: |
      .WW
    row: 0
    col: 0
    player: B
  expected: |
    .WW

- name: gap-inside-run
  input:
    board: |
      .W.WB
    row: 0
    col: 0
    player: B
  expected: |
    .W.WB

- name: gap-before-closing-piece
  input:
    board: |
      .W.B
    row: 0
    col: 0
    player: B
  expected: |
    .W.B

- name: gap-before-run
  input:
    board: |
      ..WB
    row: 0
    col: 0
    player: B
  expected: |
    ..WB

- name: own-piece-beside-the-move
  input:
    board: |
      .B
    row: 0
    col: 0
    player: B
  expected: |
    .B

- name: own-pieces-are-not-a-run
  input:
    board: |
      .BB
    row: 0
    col: 0
    player: B
  expected: |
    .BB

- name: own-piece-shields-the-run
  input:
    board: |
      .BWB
    row: 0
    col: 0
    player: B
  expected: |
    .BWB

- name: opponent-closes-nothing
  input:
    board: |
      .BW
    row: 0
    col: 0
    player: B
  expected: |
    .BW

- name: run-stops-at-first-own-piece
  input:
    board: |
      .WBWB
    row: 0
    col: 0
    player: B
  expected: |
    BBBWB

- name: captures-on-both-sides
  input:
    board: |
      BW.WB
    row: 0
    col: 2
    player: B
  expected: |
    BBBBB

- name: open-run-before-a-capture
  input:
    board: |
      .W.WB
    row: 0
    col: 2
    player: B
  expected: |
    .WBBB

- name: open-run-after-a-capture
  input:
    board: |
      BW.W.
    row: 0
    col: 2
    player: B
  expected: |
    BBBW.

- name: edge-run-before-a-capture
  input:
    board: |
      W.WB
    row: 0
    col: 1
    player: B
  expected: |
    WBBB

- name: edge-run-after-a-capture
  input:
    board: |
      BW.W
    row: 0
    col: 2
    player: B
  expected: |
    BBBW

- name: open-run-and-own-neighbour
  input:
    board: |
      W.B
      .B.
    row: 0
    col: 1
    player: B
  expected: |
    W.B
    .B.

- name: cell-holds-own-piece
  input:
    board: |
      BWB
    row: 0
    col: 0
    player: B
  expected: |
    BWB

- name: cell-holds-opposing-piece
  input:
    board: |
      WWB
    row: 0
    col: 0
    player: B
  expected: |
    WWB

- name: cell-inside-a-run
  input:
    board: |
      BWWWB
    row: 0
    col: 2
    player: B
  expected: |
    BWWWB

- name: flipped-pieces-capture-nothing
  input:
    board: |
      .WB
      .W.
      .B.
    row: 0
    col: 0
    player: B
  expected: |
    BBB
    .W.
    .B.

- name: closing-piece-captures-nothing
  input:
    board: |
      .WB
      ..W
      ..B
    row: 0
    col: 0
    player: B
  expected: |
    BBB
    ..W
    ..B

- name: runs-do-not-bend
  input:
    board: |
      .W.
      .B.
    row: 0
    col: 0
    player: B
  expected: |
    .W.
    .B.

- name: bracketed-elsewhere-stays
  input:
    board: |
      .WB
      ...
      BWB
    row: 0
    col: 0
    player: B
  expected: |
    BBB
    ...
    BWB

- name: mixed-endings
  input:
    board: |
      B.W.B
      .WWW.
      .W.BB
      .WWW.
      W.B..
    row: 2
    col: 2
    player: B
  expected: |
    B.W.B
    .BWB.
    .WBBB
    .WBW.
    W.B..

- name: standard-opening
  input:
    board: |
      ........
      ........
      ........
      ...WB...
      ...BW...
      ........
      ........
      ........
    row: 2
    col: 3
    player: B
  expected: |
    ........
    ........
    ...B....
    ...BB...
    ...BW...
    ........
    ........
    ........
