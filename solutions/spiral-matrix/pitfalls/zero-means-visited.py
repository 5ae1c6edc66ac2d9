# verdict: WA
# hint: 0 is an ordinary value, so it cannot also stand for a visited cell


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        m, n = len(matrix), len(matrix[0])
        order = []
        r, c, dr, dc = 0, 0, 0, 1
        for _ in range(m * n):
            order.append(matrix[r][c])
            matrix[r][c] = 0
            if matrix[(r + dr) % m][(c + dc) % n] == 0:
                dr, dc = dc, -dr
            r, c = (r + dr) % m, (c + dc) % n
        return order
