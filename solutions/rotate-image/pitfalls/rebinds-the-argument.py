# verdict: WA
# hint: the caller's own matrix must change, and giving its name to a new one does not do that


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix = [list(line) for line in zip(*reversed(matrix))]
