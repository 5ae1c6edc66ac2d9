- name: lone-bubble-pops
  input:
    board: |
      1 2
      3 4
    operations: [[0, 0]]
  expected: |
    0 2
    3 4

- name: pops-up-left
  input:
    board: |
      1 2 3
      4 1 5
      6 7 8
    operations: [[1, 1]]
  expected: |
    0 0 3
    4 2 5
    6 7 8

- name: pops-up-right
  input:
    board: |
      2 3 1
      4 1 5
      6 7 8
    operations: [[1, 1]]
  expected: |
    2 0 0
    4 3 5
    6 7 8

- name: pops-down-left
  input:
    board: |
      2 3 4
      5 1 6
      1 7 8
    operations: [[1, 1]]
  expected: |
    0 0 4
    2 3 6
    5 7 8

- name: pops-down-right
  input:
    board: |
      2 3 4
      5 1 6
      7 8 1
    operations: [[1, 1]]
  expected: |
    2 0 0
    5 3 4
    7 8 6

- name: pops-all-four-diagonals
  input:
    board: |
      1 2 1
      3 1 4
      1 5 1
    operations: [[1, 1]]
  expected: |
    0 0 0
    0 2 0
    3 5 4

- name: other-colours-stay
  input:
    board: |
      1 9 2
      8 5 7
      6 3 4
    operations: [[1, 1]]
  expected: |
    1 0 2
    8 9 7
    6 3 4

- name: diagonals-that-match-only-each-other-stay
  input:
    board: |
      2 3 2
      3 1 3
      2 3 2
    operations: [[1, 1]]
  expected: |
    2 0 2
    3 3 3
    2 3 2

- name: orthogonal-neighbours-stay
  input:
    board: |
      2 1 3
      1 1 1
      4 1 5
    operations: [[1, 1]]
  expected: |
    2 0 3
    1 1 1
    4 1 5

- name: no-spreading-along-a-diagonal
  input:
    board: |
      1 2 3
      4 1 5
      6 7 1
    operations: [[0, 0]]
  expected: |
    0 0 3
    4 2 5
    6 7 1

- name: no-spreading-round-a-corner
  input:
    board: |
      1 2 1
      3 1 4
    operations: [[0, 0]]
  expected: |
    0 0 1
    3 2 4

- name: no-reach-over-a-gap
  input:
    board: |
      1 0 0
      2 0 0
      3 4 1
    operations: [[0, 0]]
  expected: |
    0 0 0
    2 0 0
    3 4 1

- name: fall-keeps-order
  input:
    board: |
      2
      3
      1
      4
    operations: [[3, 0]]
  expected: |
    0
    2
    3
    1

- name: fall-closes-several-gaps
  input:
    board: |
      3
      0
      0
      1
      0
      2
      0
      4
      0
    operations: [[7, 0]]
  expected: |
    0
    0
    0
    0
    0
    0
    3
    1
    2

- name: two-pops-in-one-column
  input:
    board: |
      5 0
      1 0
      2 1
      1 3
    operations: [[2, 1]]
  expected: |
    0 0
    0 0
    5 0
    2 3

- name: empty-click-leaves-bubbles-floating
  input:
    board: |
      1 0 2
      0 0 0
    operations: [[0, 1], [1, 0]]
  expected: |
    1 0 2
    0 0 0

- name: untouched-columns-fall
  input:
    board: |
      2 0 0 0 3
      0 0 1 0 0
    operations: [[1, 2]]
  expected: |
    0 0 0 0 0
    2 0 0 0 3

- name: neighbouring-column-falls-without-a-match
  input:
    board: |
      0 2
      1 0
    operations: [[1, 0]]
  expected: |
    0 0
    0 2

- name: floating-bubble-can-be-clicked
  input:
    board: |
      1 2
      0 0
    operations: [[0, 0]]
  expected: |
    0 0
    0 2

- name: pop-comes-before-the-fall
  input:
    board: |
      0 1
      1 0
      2 0
    operations: [[1, 0]]
  expected: |
    0 0
    0 0
    2 0

- name: fall-pops-nothing
  input:
    board: |
      0 1
      0 0
      1 0
      2 0
    operations: [[2, 0]]
  expected: |
    0 0
    0 0
    0 0
    2 1

- name: first-pop-after-empty-clicks
  input:
    board: |
      1 0 0 2
      0 0 0 0
    operations: [[1, 0], [1, 3], [0, 0]]
  expected: |
    0 0 0 0
    0 0 0 2

- name: empty-click-between-pops
  input:
    board: |
      0 0
      1 2
    operations: [[1, 0], [0, 0], [1, 1]]
  expected: |
    0 0
    0 0

- name: same-cell-clicked-twice
  input:
    board: |
      1
      2
      3
    operations: [[2, 0], [2, 0]]
  expected: |
    0
    0
    1

- name: clicked-cell-has-been-vacated
  input:
    board: |
      1
      2
    operations: [[1, 0], [0, 0]]
  expected: |
    0
    1

- name: fall-makes-a-new-match
  input:
    board: |
      1 0
      2 0
      3 1
    operations: [[2, 0], [2, 1]]
  expected: |
    0 0
    0 0
    2 0

- name: fall-breaks-a-match
  input:
    board: |
      1 0
      2 1
      3 4
    operations: [[2, 0], [1, 1]]
  expected: |
    0 0
    1 0
    2 4

- name: operations-apply-in-order
  input:
    board: |
      1
      2
      3
    operations: [[0, 0], [2, 0]]
  expected: |
    0
    0
    2

- name: equal-large-values
  input:
    board: |
      1000000000 7
      8          1000000000
    operations: [[0, 0]]
  expected: |
    0 0
    8 7

- name: nearly-equal-large-values
  input:
    board: |
      1000000000 7
      8          999999999
    operations: [[0, 0]]
  expected: |
    0 7
    8 999999999

- name: values-equal-in-their-low-bits
  input:
    board: |
      257      2 65537
      3        1 4
      16777217 5 11
    operations: [[1, 1]]
  expected: |
    257      0 65537
    3        2 4
    16777217 5 11
