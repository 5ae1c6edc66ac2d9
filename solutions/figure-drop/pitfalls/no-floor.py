# verdict: RE
# hint: with nothing in its way, the figure stops on the floor


class Solution:
    def findDropColumn(self, field: list[list[int]], figure: list[list[int]]) -> int:
        n = len(field[0])
        blocks = [(r, c) for r in range(3) for c in range(3) if figure[r][c]]

        def fits(top: int, left: int) -> bool:
            return not any(field[top + r][left + c] for r, c in blocks)

        for left in range(n - 2):
            top = 0
            while fits(top + 1, left):
                top += 1
            if any(sum(field[top + r]) + sum(figure[r]) == n for r in range(3)):
                return left
        return -1
