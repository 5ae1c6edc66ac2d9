- name: one-empty-place
  input:
    grid: |
      0
  expected: 0

- name: one-fresh-orange
  input:
    grid: |
      1
  expected: -1

- name: one-rotten-orange
  input:
    grid: |
      2
  expected: 0

- name: no-oranges
  input:
    grid: |
      0 0
      0 0
  expected: 0

- name: nothing-fresh
  input:
    grid: |
      2 0
      2 2
  expected: 0

- name: nothing-rotten
  input:
    grid: |
      1 1
      1 1
  expected: -1

- name: no-wrap-past-left
  input:
    grid: |
      2 0 1 1
  expected: -1

- name: no-wrap-past-right
  input:
    grid: |
      1 1 0 2
  expected: -1

- name: no-wrap-past-top
  input:
    grid: |
      2
      0
      1
  expected: -1

- name: no-wrap-past-bottom
  input:
    grid: |
      1
      0
      2
  expected: -1

- name: row-does-not-continue-on-the-next
  input:
    grid: |
      0 0 2
      1 0 0
  expected: -1
