# verdict: WA
# hint: a stone keeps falling until something stops it


class Solution:
    def rotateTheBox(self, boxGrid: list[list[str]]) -> list[list[str]]:
        m, n = len(boxGrid), len(boxGrid[0])
        for line in boxGrid:
            for c in reversed(range(n - 1)):
                if line[c] == "#" and line[c + 1] == ".":
                    line[c], line[c + 1] = ".", "#"
        return [[boxGrid[m - 1 - r][c] for r in range(m)] for c in range(n)]
