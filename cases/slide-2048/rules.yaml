- name: left-slides-and-keeps-order
  input:
    board: |
      0 2 0 4
    moves: "L"
  expected: |
    2 4 0 0

- name: left-merges-the-leading-pair
  input:
    board: |
      2 2 2
    moves: "L"
  expected: |
    4 2 0

- name: right-slides-and-keeps-order
  input:
    board: |
      4 0 2 0
    moves: "R"
  expected: |
    0 0 4 2

- name: right-merges-the-leading-pair
  input:
    board: |
      2 2 2
    moves: "R"
  expected: |
    0 2 4

- name: up-slides-and-keeps-order
  input:
    board: |
      0
      2
      0
      4
    moves: "U"
  expected: |
    2
    4
    0
    0

- name: up-merges-the-leading-pair
  input:
    board: |
      2
      2
      2
    moves: "U"
  expected: |
    4
    2
    0

- name: down-slides-and-keeps-order
  input:
    board: |
      4
      0
      2
      0
    moves: "D"
  expected: |
    0
    0
    4
    2

- name: down-merges-the-leading-pair
  input:
    board: |
      2
      2
      2
    moves: "D"
  expected: |
    0
    2
    4

- name: merge-across-a-gap
  input:
    board: |
      2 0 0 2
    moves: "L"
  expected: |
    4 0 0 0

- name: other-tile-blocks-a-merge
  input:
    board: |
      2 4 2
    moves: "L"
  expected: |
    2 4 2

- name: four-equal-tiles-make-two
  input:
    board: |
      2 2 2 2
    moves: "L"
  expected: |
    4 4 0 0

- name: two-different-pairs
  input:
    board: |
      2 2 8 8
    moves: "R"
  expected: |
    0 0 4 16

- name: new-tile-does-not-merge-with-the-next
  input:
    board: |
      2 2 4
    moves: "L"
  expected: |
    4 4 0

- name: new-tile-does-not-merge-with-the-previous
  input:
    board: |
      4 2 2
    moves: "L"
  expected: |
    4 4 0

- name: tiles-close-up-behind-a-merge
  input:
    board: |
      2 2 8 16
    moves: "L"
  expected: |
    4 8 16 0

- name: next-move-merges-again
  input:
    board: |
      2 2 4 8
    moves: "LLL"
  expected: |
    16 0 0 0

- name: rows-do-not-mix
  input:
    board: |
      2 0
      2 0
    moves: "R"
  expected: |
    0 2
    0 2

- name: moves-apply-in-order
  input:
    board: |
      2 2
      2 0
    moves: "UL"
  expected: |
    4 2
    0 0

- name: play-goes-on-after-an-idle-move
  input:
    board: |
      2 0
      2 0
    moves: "LD"
  expected: |
    0 0
    4 0
