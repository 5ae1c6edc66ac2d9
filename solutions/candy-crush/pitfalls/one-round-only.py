# verdict: WA
# hint: falling candies can form new runs, and those are crushed too


class Solution:
    def candyCrush(self, board: list[list[int]]) -> list[list[int]]:
        if self.crush(board):
            self.drop(board)
        return board

    def crush(self, board: list[list[int]]) -> bool:
        m, n = len(board), len(board[0])
        crushed: set[tuple[int, int]] = set()
        for r in range(m):
            for c in range(n):
                candy = board[r][c]
                if candy == 0:
                    continue
                if c + 2 < n and board[r][c + 1] == board[r][c + 2] == candy:
                    crushed.update((r, c + k) for k in range(3))
                if r + 2 < m and board[r + 1][c] == board[r + 2][c] == candy:
                    crushed.update((r + k, c) for k in range(3))
        for r, c in crushed:
            board[r][c] = 0
        return bool(crushed)

    def drop(self, board: list[list[int]]) -> None:
        for c in range(len(board[0])):
            candies = [line[c] for line in board if line[c] != 0]
            for line in reversed(board):
                line[c] = candies.pop() if candies else 0
