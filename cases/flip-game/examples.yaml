- input:
    currentState: "++-++"
  expected: ["---++", "++---"]

- input:
    currentState: "+-+"
  expected: []
