# verdict: WA
# hint: only pluses can be flipped; two minuses are not a move


class Solution:
    def generatePossibleNextMoves(self, currentState: str) -> list[str]:
        states = []
        for i in range(len(currentState) - 1):
            if currentState[i] == currentState[i + 1]:
                pair = "--" if currentState[i] == "+" else "++"
                states.append(currentState[:i] + pair + currentState[i + 2 :])
        return states
