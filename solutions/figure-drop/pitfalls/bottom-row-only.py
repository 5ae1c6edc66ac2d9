# verdict: WA
# hint: the completed row can be level with any of the figure's three rows


class Solution:
    def findDropColumn(self, field: list[list[int]], figure: list[list[int]]) -> int:
        m, n = len(field), len(field[0])
        blocks = [(r, c) for r in range(3) for c in range(3) if figure[r][c]]

        def fits(top: int, left: int) -> bool:
            return not any(field[top + r][left + c] for r, c in blocks)

        for left in range(n - 2):
            top = 0
            while top + 3 < m and fits(top + 1, left):
                top += 1
            if sum(field[top + 2]) + sum(figure[2]) == n:
                return left
        return -1
