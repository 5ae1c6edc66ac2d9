# verdict: WA
# hint: a pair of cells that is swapped twice is back where it began


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        for r in range(n):
            for c in range(n):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        for line in matrix:
            line.reverse()
