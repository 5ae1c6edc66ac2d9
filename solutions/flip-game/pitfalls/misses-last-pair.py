# verdict: WA
# hint: the last two characters are a pair too


class Solution:
    def generatePossibleNextMoves(self, currentState: str) -> list[str]:
        states = []
        for i in range(len(currentState) - 2):
            if currentState[i] == "+" and currentState[i + 1] == "+":
                states.append(currentState[:i] + "--" + currentState[i + 2 :])
        return states
