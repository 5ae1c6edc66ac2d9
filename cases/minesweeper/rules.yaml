- name: only-the-clicked-mine-goes-off
  input:
    board: |
      MEM
    click: [0, 2]
  expected: |
    MEX

- name: mine-opens-nothing
  input:
    board: |
      EEE
      EME
      EEE
    click: [1, 1]
  expected: |
    EEE
    EXE
    EEE

- name: digit-opens-nothing
  input:
    board: |
      MEEE
    click: [0, 1]
  expected: |
    M1EE

- name: opening-stops-at-a-digit
  input:
    board: |
      EEEME
    click: [0, 0]
  expected: |
    BB1ME

- name: no-mines
  input:
    board: |
      EEE
      EEE
      EEE
    click: [1, 1]
  expected: |
    BBB
    BBB
    BBB

- name: blank-opens-diagonal-digits
  input:
    board: |
      EEE
      EEE
      EEM
    click: [0, 0]
  expected: |
    BBB
    B11
    B1M

- name: opening-passes-between-corners
  input:
    board: |
      EEEM
      EEEE
      EEEE
      MEEE
    click: [0, 0]
  expected: |
    BB1M
    BB11
    11BB
    M1BB

- name: opening-passes-between-the-other-corners
  input:
    board: |
      MEEE
      EEEE
      EEEE
      EEEM
    click: [3, 0]
  expected: |
    M1BB
    11BB
    BB11
    BB1M

- name: opening-goes-round-a-mine
  input:
    board: |
      EEEEE
      EEEEE
      EEMEE
      EEEEE
      EEEEE
    click: [4, 4]
  expected: |
    BBBBB
    B111B
    B1M1B
    B111B
    BBBBB

- name: wall-of-mines
  input:
    board: |
      EEMEE
      EEMEE
      EEMEE
    click: [1, 4]
  expected: |
    EEM2B
    EEM3B
    EEM2B

- name: open-cells-stay
  input:
    board: |
      B1MEE
    click: [0, 4]
  expected: |
    B1M1B

- name: open-digit-does-not-spread
  input:
    board: |
      E1E
      EEM
      EEE
    click: [0, 0]
  expected: |
    B1E
    B1M
    B1E

- name: digits-are-not-mines
  input:
    board: |
      1E
      M1
    click: [0, 1]
  expected: |
    11
    M1

- name: last-safe-cell-beside-an-eight
  input:
    board: |
      MMME
      M8M3
      MMM2
    click: [0, 3]
  expected: |
    MMM2
    M8M3
    MMM2
