# verdict: WA
# hint: a copy of the outer list still shares its rows with the matrix that you are overwriting


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        before = matrix.copy()
        for r in range(n):
            for c in range(n):
                matrix[r][c] = before[n - 1 - c][r]
