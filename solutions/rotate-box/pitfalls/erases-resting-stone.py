# verdict: WA
# hint: a stone that has nowhere to fall stays where it is


class Solution:
    def rotateTheBox(self, boxGrid: list[list[str]]) -> list[list[str]]:
        m, n = len(boxGrid), len(boxGrid[0])
        for line in boxGrid:
            free = n - 1
            for c in reversed(range(n)):
                if line[c] == "*":
                    free = c - 1
                elif line[c] == "#":
                    line[free] = "#"
                    line[c] = "."
                    free -= 1
        return [[boxGrid[m - 1 - r][c] for r in range(m)] for c in range(n)]
