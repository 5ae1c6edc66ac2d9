# verdict: WA
# hint: two neighbours keep a cell alive, but do not bring one to life


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        m, n = len(board), len(board[0])
        before = [line.copy() for line in board]
        for row in range(m):
            for col in range(n):
                live = 0
                for r in (row - 1, row, row + 1):
                    for c in (col - 1, col, col + 1):
                        if (r, c) != (row, col) and 0 <= r < m and 0 <= c < n:
                            live += before[r][c]
                board[row][col] = int(live in (2, 3))
