- name: live-centre-with-no-neighbours
  input:
    board: |
      0 0 0
      0 1 0
      0 0 0
  expected: |
    0 0 0
    0 0 0
    0 0 0

- name: live-centre-with-one-neighbour
  input:
    board: |
      1 0 0
      0 1 0
      0 0 0
  expected: |
    0 0 0
    0 0 0
    0 0 0

- name: live-centre-with-two-neighbours
  input:
    board: |
      1 0 0
      0 1 0
      0 1 0
  expected: |
    0 0 0
    1 1 0
    0 0 0

- name: live-centre-with-three-neighbours
  input:
    board: |
      1 0 1
      0 1 0
      0 1 0
  expected: |
    0 1 0
    1 1 1
    0 0 0

- name: live-centre-with-four-neighbours
  input:
    board: |
      1 0 1
      1 1 0
      0 1 0
  expected: |
    1 0 0
    1 0 1
    1 1 0

- name: live-centre-with-five-neighbours
  input:
    board: |
      1 0 1
      1 1 0
      0 1 1
  expected: |
    1 0 0
    1 0 0
    1 1 1

- name: live-centre-with-six-neighbours
  input:
    board: |
      1 1 1
      1 1 0
      0 1 1
  expected: |
    1 0 1
    0 0 0
    1 1 1

- name: live-centre-with-seven-neighbours
  input:
    board: |
      1 1 1
      1 1 1
      0 1 1
  expected: |
    1 0 1
    0 0 0
    1 0 1

- name: live-centre-with-eight-neighbours
  input:
    board: |
      1 1 1
      1 1 1
      1 1 1
  expected: |
    1 0 1
    0 0 0
    1 0 1

- name: dead-centre-with-no-neighbours
  input:
    board: |
      0 0 0
      0 0 0
      0 0 0
  expected: |
    0 0 0
    0 0 0
    0 0 0

- name: dead-centre-with-one-neighbour
  input:
    board: |
      1 0 0
      0 0 0
      0 0 0
  expected: |
    0 0 0
    0 0 0
    0 0 0

- name: dead-centre-with-two-neighbours
  input:
    board: |
      1 0 0
      0 0 0
      0 1 0
  expected: |
    0 0 0
    0 0 0
    0 0 0

- name: dead-centre-with-three-neighbours
  input:
    board: |
      1 0 1
      0 0 0
      0 1 0
  expected: |
    0 0 0
    0 1 0
    0 0 0

- name: dead-centre-with-four-neighbours
  input:
    board: |
      1 0 1
      1 0 0
      0 1 0
  expected: |
    0 1 0
    1 0 0
    0 0 0

- name: dead-centre-with-five-neighbours
  input:
    board: |
      1 0 1
      1 0 0
      0 1 1
  expected: |
    0 1 0
    1 0 1
    0 1 0

- name: dead-centre-with-six-neighbours
  input:
    board: |
      1 1 1
      1 0 0
      0 1 1
  expected: |
    1 1 0
    1 0 0
    0 1 0

- name: dead-centre-with-seven-neighbours
  input:
    board: |
      1 1 1
      1 0 1
      0 1 1
  expected: |
    1 0 1
    1 0 0
    0 1 1

- name: dead-centre-with-eight-neighbours
  input:
    board: |
      1 1 1
      1 0 1
      1 1 1
  expected: |
    1 0 1
    0 0 0
    1 0 1

- name: block-is-still
  input:
    board: |
      0 0 0 0
      0 1 1 0
      0 1 1 0
      0 0 0 0
  expected: |
    0 0 0 0
    0 1 1 0
    0 1 1 0
    0 0 0 0

- name: births-do-not-count-yet
  input:
    board: |
      0 0 0 0
      1 1 1 0
      0 0 0 0
  expected: |
    0 1 0 0
    0 1 0 0
    0 1 0 0

- name: deaths-still-count
  input:
    board: |
      1 1 1 1
  expected: |
    0 1 1 0

- name: glider
  input:
    board: |
      0 1 0 0
      0 0 1 0
      1 1 1 0
      0 0 0 0
  expected: |
    0 0 0 0
    1 0 1 0
    0 1 1 0
    0 1 0 0
