- name: one-live-cell
  input:
    board: |
      1
  expected: |
    0

- name: one-dead-cell
  input:
    board: |
      0
  expected: |
    0

- name: single-row
  input:
    board: |
      1 1 1 0 1
  expected: |
    0 1 0 0 0

- name: single-column
  input:
    board: |
      1
      1
      1
      0
      1
  expected: |
    0
    1
    0
    0
    0

- name: no-wrap-past-top
  input:
    board: |
      0 0 0
      0 0 0
      1 1 1
  expected: |
    0 0 0
    0 1 0
    0 1 0

- name: no-wrap-past-bottom
  input:
    board: |
      1 1 1
      0 0 0
      0 0 0
  expected: |
    0 1 0
    0 1 0
    0 0 0

- name: no-wrap-past-left
  input:
    board: |
      0 0 1
      0 0 1
      0 0 1
  expected: |
    0 0 0
    0 1 1
    0 0 0

- name: no-wrap-past-right
  input:
    board: |
      1 0 0
      1 0 0
      1 0 0
  expected: |
    0 0 0
    1 1 0
    0 0 0

- name: wider-than-tall
  input:
    board: |
      1 1 1 1 1
      1 1 1 1 1
  expected: |
    1 0 0 0 1
    1 0 0 0 1

- name: taller-than-wide
  input:
    board: |
      1 1
      1 1
      1 1
      1 1
  expected: |
    1 1
    0 0
    0 0
    1 1
