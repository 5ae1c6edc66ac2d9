- name: one-plus
  input:
    currentState: "+"
  expected: []

- name: one-minus
  input:
    currentState: "-"
  expected: []

- name: plus-then-minus
  input:
    currentState: "+-"
  expected: []

- name: minus-then-plus
  input:
    currentState: "-+"
  expected: []

- name: pair-at-the-start
  input:
    currentState: "++--"
  expected: ["----"]

- name: pair-at-the-end
  input:
    currentState: "--++"
  expected: ["----"]

- name: ends-are-not-neighbours
  input:
    currentState: "+--+"
  expected: []

- name: alternating
  input:
    currentState: "-+-+-+-"
  expected: []
