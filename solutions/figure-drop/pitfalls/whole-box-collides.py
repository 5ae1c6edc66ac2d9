# verdict: WA
# hint: only the figure's blocks can be stopped; the empty cells of its box pass over anything


class Solution:
    def findDropColumn(self, field: list[list[int]], figure: list[list[int]]) -> int:
        m, n = len(field), len(field[0])

        def fits(top: int, left: int) -> bool:
            return not any(1 in line[left : left + 3] for line in field[top : top + 3])

        for left in range(n - 2):
            top = 0
            while top + 3 < m and fits(top + 1, left):
                top += 1
            if any(sum(field[top + r]) + sum(figure[r]) == n for r in range(3)):
                return left
        return -1
