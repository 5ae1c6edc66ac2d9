- name: spreads-right
  input:
    grid: |
      2 1
  expected: 1

- name: spreads-left
  input:
    grid: |
      1 2
  expected: 1

- name: spreads-down
  input:
    grid: |
      2
      1
  expected: 1

- name: spreads-up
  input:
    grid: |
      1
      2
  expected: 1

- name: four-ways-at-once
  input:
    grid: |
      0 1 0
      1 2 1
      0 1 0
  expected: 1

- name: one-cell-a-minute
  input:
    grid: |
      2 1 1 1
  expected: 3

- name: one-cell-a-minute-upward
  input:
    grid: |
      1
      1
      1
      2
  expected: 3

- name: corner-takes-two-minutes
  input:
    grid: |
      2 1
      1 1
  expected: 2

- name: no-spread-across-corners
  input:
    grid: |
      1 0 1
      0 2 0
      1 0 1
  expected: -1

- name: empty-place-blocks
  input:
    grid: |
      2 0 1
  expected: -1

- name: sources-spread-together
  input:
    grid: |
      2 1 1 1 1 2
  expected: 2

- name: two-sources-reach-one-orange
  input:
    grid: |
      2 1 2
  expected: 1

- name: slowest-group-decides
  input:
    grid: |
      2 1 0 2 1 1 1 0 1 2
  expected: 3

- name: one-group-survives
  input:
    grid: |
      2 1 1 0 1
  expected: -1

- name: path-doubles-back
  input:
    grid: |
      2 0 1
      1 0 1
      1 1 1
  expected: 6

- name: shorter-way-round-wins
  input:
    grid: |
      2 1 1
      1 0 1
      1 1 1
  expected: 4

- name: orange-reached-twice-counts-once
  input:
    grid: |
      2 1 2 0 1
  expected: -1
