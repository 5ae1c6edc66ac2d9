# verdict: WA
# hint: pairs may overlap: three pluses in a row allow two moves


class Solution:
    def generatePossibleNextMoves(self, currentState: str) -> list[str]:
        states = []
        i = currentState.find("++")
        while i != -1:
            states.append(currentState[:i] + "--" + currentState[i + 2 :])
            i = currentState.find("++", i + 2)
        return states
