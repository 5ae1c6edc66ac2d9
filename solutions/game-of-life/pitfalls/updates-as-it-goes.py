# verdict: WA
# hint: all cells change at the same moment, so count neighbours as they were before the step


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        m, n = len(board), len(board[0])
        for row in range(m):
            for col in range(n):
                live = 0
                for r in (row - 1, row, row + 1):
                    for c in (col - 1, col, col + 1):
                        if (r, c) != (row, col) and 0 <= r < m and 0 <= c < n:
                            live += board[r][c]
                if live == 3:
                    board[row][col] = 1
                elif live != 2:
                    board[row][col] = 0
