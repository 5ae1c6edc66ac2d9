# verdict: WA
# hint: the box may stand against the field's right-hand wall


class Solution:
    def findDropColumn(self, field: list[list[int]], figure: list[list[int]]) -> int:
        m, n = len(field), len(field[0])
        blocks = [(r, c) for r in range(3) for c in range(3) if figure[r][c]]

        def fits(top: int, left: int) -> bool:
            return not any(field[top + r][left + c] for r, c in blocks)

        for left in range(n - 3):
            top = 0
            while top + 3 < m and fits(top + 1, left):
                top += 1
            if any(sum(field[top + r]) + sum(figure[r]) == n for r in range(3)):
                return left
        return -1
