- name: mine-up-left
  input:
    board: |
      MEE
      EEE
      EEE
    click: [1, 1]
  expected: |
    MEE
    E1E
    EEE

- name: mine-below
  input:
    board: |
      EEE
      EEE
      EME
    click: [1, 1]
  expected: |
    EEE
    E1E
    EME

- name: mine-up-right
  input:
    board: |
      EEM
      EEE
      EEE
    click: [1, 1]
  expected: |
    EEM
    E1E
    EEE

- name: mine-left
  input:
    board: |
      EEE
      MEE
      EEE
    click: [1, 1]
  expected: |
    EEE
    M1E
    EEE

- name: mine-down-right
  input:
    board: |
      EEE
      EEE
      EEM
    click: [1, 1]
  expected: |
    EEE
    E1E
    EEM

- name: mine-above
  input:
    board: |
      EME
      EEE
      EEE
    click: [1, 1]
  expected: |
    EME
    E1E
    EEE

- name: mine-right
  input:
    board: |
      EEE
      EEM
      EEE
    click: [1, 1]
  expected: |
    EEE
    E1M
    EEE

- name: mine-down-left
  input:
    board: |
      EEE
      EEE
      MEE
    click: [1, 1]
  expected: |
    EEE
    E1E
    MEE

- name: two-mines
  input:
    board: |
      MEE
      EEE
      EME
    click: [1, 1]
  expected: |
    MEE
    E2E
    EME

- name: three-mines
  input:
    board: |
      MEM
      EEE
      EME
    click: [1, 1]
  expected: |
    MEM
    E3E
    EME

- name: four-mines
  input:
    board: |
      MEM
      MEE
      EME
    click: [1, 1]
  expected: |
    MEM
    M4E
    EME

- name: five-mines
  input:
    board: |
      MEM
      MEE
      EMM
    click: [1, 1]
  expected: |
    MEM
    M5E
    EMM

- name: six-mines
  input:
    board: |
      MMM
      MEE
      EMM
    click: [1, 1]
  expected: |
    MMM
    M6E
    EMM

- name: seven-mines
  input:
    board: |
      MMM
      MEM
      EMM
    click: [1, 1]
  expected: |
    MMM
    M7M
    EMM

- name: eight-mines
  input:
    board: |
      MMM
      MEM
      MMM
    click: [1, 1]
  expected: |
    MMM
    M8M
    MMM
