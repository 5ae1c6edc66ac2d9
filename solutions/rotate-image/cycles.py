"""Each cell belongs to a cycle of four: visit one quarter, and turn its cycles."""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        # ~k is -k - 1: the index k places from the far end.
        for r in range(n // 2):
            for c in range((n + 1) // 2):
                first = matrix[r][c]
                matrix[r][c] = matrix[~c][r]
                matrix[~c][r] = matrix[~r][~c]
                matrix[~r][~c] = matrix[c][~r]
                matrix[c][~r] = first
