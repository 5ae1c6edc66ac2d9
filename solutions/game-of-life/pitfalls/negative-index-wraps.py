# verdict: WA
# hint: everything above the top row and left of the first column is dead


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        m, n = len(board), len(board[0])
        before = [line.copy() for line in board]
        for row in range(m):
            for col in range(n):
                live = 0
                for r in (row - 1, row, row + 1):
                    for c in (col - 1, col, col + 1):
                        if (r, c) != (row, col) and r < m and c < n:
                            live += before[r][c]
                if live == 3:
                    board[row][col] = 1
                elif live != 2:
                    board[row][col] = 0
