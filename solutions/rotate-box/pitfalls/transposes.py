# verdict: WA
# hint: after a clockwise turn, the top row is the right-hand column


class Solution:
    def rotateTheBox(self, boxGrid: list[list[str]]) -> list[list[str]]:
        m, n = len(boxGrid), len(boxGrid[0])
        for line in boxGrid:
            free = n - 1
            for c in reversed(range(n)):
                if line[c] == "*":
                    free = c - 1
                elif line[c] == "#":
                    line[c] = "."
                    line[free] = "#"
                    free -= 1
        return [[boxGrid[r][c] for r in range(m)] for c in range(n)]
