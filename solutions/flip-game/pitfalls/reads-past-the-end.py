# verdict: RE
# hint: the last character has no neighbour on its right


class Solution:
    def generatePossibleNextMoves(self, currentState: str) -> list[str]:
        states = []
        for i in range(len(currentState)):
            if currentState[i] == "+" and currentState[i + 1] == "+":
                states.append(currentState[:i] + "--" + currentState[i + 2 :])
        return states
