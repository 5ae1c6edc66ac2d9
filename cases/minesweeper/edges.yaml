- name: one-safe-cell
  input:
    board: |
      E
    click: [0, 0]
  expected: |
    B

- name: one-mine
  input:
    board: |
      M
    click: [0, 0]
  expected: |
    X

- name: single-column
  input:
    board: |
      M
      E
      E
      E
    click: [3, 0]
  expected: |
    M
    1
    B
    B

- name: all-mines
  input:
    board: |
      MM
      MM
    click: [1, 0]
  expected: |
    MM
    XM

- name: no-wrap-past-left
  input:
    board: |
      EEM
    click: [0, 0]
  expected: |
    B1M

- name: no-wrap-past-right
  input:
    board: |
      MEE
    click: [0, 2]
  expected: |
    M1B

- name: no-wrap-past-top
  input:
    board: |
      E
      E
      M
    click: [0, 0]
  expected: |
    B
    1
    M

- name: no-wrap-past-bottom
  input:
    board: |
      M
      E
      E
    click: [2, 0]
  expected: |
    M
    1
    B

- name: opening-does-not-wrap
  input:
    board: |
      EEMEE
    click: [0, 0]
  expected: |
    B1MEE

- name: row-is-not-column
  input:
    board: |
      EM
      EE
    click: [1, 0]
  expected: |
    EM
    1E
