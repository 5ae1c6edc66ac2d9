# verdict: WA
# hint: the figure stops at the first thing in its way, even if there is room lower down


class Solution:
    def findDropColumn(self, field: list[list[int]], figure: list[list[int]]) -> int:
        m, n = len(field), len(field[0])
        blocks = [(r, c) for r in range(3) for c in range(3) if figure[r][c]]

        def fits(top: int, left: int) -> bool:
            return not any(field[top + r][left + c] for r, c in blocks)

        for left in range(n - 2):
            top = max(top for top in range(m - 2) if fits(top, left))
            if any(sum(field[top + r]) + sum(figure[r]) == n for r in range(3)):
                return left
        return -1
