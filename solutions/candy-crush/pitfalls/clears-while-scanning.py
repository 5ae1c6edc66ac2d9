# verdict: WA
# hint: find every run before clearing any: runs can cross, and can be longer than three


class Solution:
    def candyCrush(self, board: list[list[int]]) -> list[list[int]]:
        while self.crush(board):
            self.drop(board)
        return board

    def crush(self, board: list[list[int]]) -> bool:
        m, n = len(board), len(board[0])
        crushed = False
        for r in range(m):
            for c in range(n):
                candy = board[r][c]
                if candy == 0:
                    continue
                if c + 2 < n and board[r][c + 1] == board[r][c + 2] == candy:
                    board[r][c] = board[r][c + 1] = board[r][c + 2] = 0
                    crushed = True
                if r + 2 < m and board[r + 1][c] == board[r + 2][c] == candy:
                    board[r][c] = board[r + 1][c] = board[r + 2][c] = 0
                    crushed = True
        return crushed

    def drop(self, board: list[list[int]]) -> None:
        for c in range(len(board[0])):
            candies = [line[c] for line in board if line[c] != 0]
            for line in reversed(board):
                line[c] = candies.pop() if candies else 0
