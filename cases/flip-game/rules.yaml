- name: one-pair
  input:
    currentState: "++"
  expected: ["--"]

- name: pairs-overlap
  input:
    currentState: "+++"
  expected: ["--+", "+--"]

- name: run-of-five
  input:
    currentState: "+++++"
  expected: ["--+++", "+--++", "++--+", "+++--"]

- name: any-order-is-right
  input:
    currentState: "++++"
  expected: ["++--", "--++", "+--+"]

- name: minuses-do-not-flip
  input:
    currentState: "--"
  expected: []

- name: other-signs-are-kept
  input:
    currentState: "+-++-+"
  expected: ["+----+"]

- name: several-runs
  input:
    currentState: "+++--++-+"
  expected: ["--+--++-+", "+----++-+", "+++-----+"]
