- name: stable-board
  input:
    board: |
      1 2 3
      4 5 6
      7 8 9
  expected: |
    1 2 3
    4 5 6
    7 8 9

- name: pairs-are-not-runs
  input:
    board: |
      1 1 2
      1 1 2
      3 3 4
  expected: |
    1 1 2
    1 1 2
    3 3 4

- name: diagonals-are-not-runs
  input:
    board: |
      1 2 1
      3 1 4
      1 5 1
  expected: |
    1 2 1
    3 1 4
    1 5 1

- name: gap-breaks-a-run
  input:
    board: |
      1 1 2 1
      3 4 5 6
      1 7 8 9
      1 2 3 4
  expected: |
    1 1 2 1
    3 4 5 6
    1 7 8 9
    1 2 3 4

- name: run-of-four-in-a-row
  input:
    board: |
      1 2 3 4
      5 5 5 5
      6 7 8 9
  expected: |
    0 0 0 0
    1 2 3 4
    6 7 8 9

- name: run-of-five-in-a-column
  input:
    board: |
      2 3 4
      1 5 6
      1 7 8
      1 3 4
      1 5 6
      1 7 8
  expected: |
    0 3 4
    0 5 6
    0 7 8
    0 3 4
    0 5 6
    2 7 8

- name: runs-cross
  input:
    board: |
      2 1 3
      1 1 1
      4 1 5
  expected: |
    0 0 0
    2 0 3
    4 0 5

- name: runs-share-their-first-candy
  input:
    board: |
      1 1 1
      1 2 3
      1 4 5
  expected: |
    0 0 0
    0 2 3
    0 4 5

- name: runs-share-their-last-candy
  input:
    board: |
      2 3 1
      4 5 1
      1 1 1
  expected: |
    0 0 0
    2 3 0
    4 5 0

- name: touching-candy-is-not-in-the-run
  input:
    board: |
      2 1 3
      1 1 1
      4 5 6
  expected: |
    0 0 0
    2 1 3
    4 5 6

- name: two-kinds-side-by-side
  input:
    board: |
      1 1 1 2 2 2
      3 4 5 6 7 8
      4 5 6 7 8 9
  expected: |
    0 0 0 0 0 0
    3 4 5 6 7 8
    4 5 6 7 8 9

- name: all-runs-go-before-the-fall
  input:
    board: |
      2 2 2
      3 4 1
      5 6 1
      7 8 1
  expected: |
    0 0 0
    3 4 0
    5 6 0
    7 8 0

- name: fall-keeps-order
  input:
    board: |
      1 2 3
      4 5 6
      7 7 7
      8 9 1
      2 2 2
  expected: |
    0 0 0
    0 0 0
    1 2 3
    4 5 6
    8 9 1

- name: fall-makes-a-column-run
  input:
    board: |
      1 2 3
      4 4 4
      1 5 6
      1 7 8
  expected: |
    0 0 0
    0 2 3
    0 5 6
    0 7 8

- name: three-rounds-in-one-column
  input:
    board: |
      3 4 5
      2 6 7
      1 4 5
      1 6 7
      1 4 5
      2 6 7
      2 4 5
      3 6 7
      3 4 5
  expected: |
    0 4 5
    0 6 7
    0 4 5
    0 6 7
    0 4 5
    0 6 7
    0 4 5
    0 6 7
    0 4 5

- name: no-match-in-mid-fall
  input:
    board: |
      2 3 4
      1 5 6
      1 2 2
      1 7 8
  expected: |
    0 3 4
    0 5 6
    0 2 2
    2 7 8
