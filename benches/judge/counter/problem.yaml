class: "Counter()"
methods:
  - "add(amount: int) -> long"
constraints:
  - 0 <= amount <= 1000
  - At most 10^6 calls will be made
