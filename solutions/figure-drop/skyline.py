"""Compute where the figure lands from the top of each column, with no stepping.

A row is then complete if the figure has as many blocks in it as it has holes.
"""


class Solution:
    def findDropColumn(self, field: list[list[int]], figure: list[list[int]]) -> int:
        # The extra 1 is the floor.
        skyline = [(*column, 1).index(1) for column in zip(*field)]
        holes = [line.count(0) for line in field]
        blocks = [(r, c) for r in range(3) for c in range(3) if figure[r][c]]
        for left in range(len(skyline) - 2):
            top = min(skyline[left + c] - 1 - r for r, c in blocks)
            if any(sum(line) == holes[top + r] for r, line in enumerate(figure)):
                return left
        return -1
