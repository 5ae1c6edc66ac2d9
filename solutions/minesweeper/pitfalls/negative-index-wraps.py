# verdict: WA
# hint: a cell in the top row or the first column has no neighbours on the far side of the board


class Solution:
    def updateBoard(self, board: list[list[str]], click: list[int]) -> list[list[str]]:
        m, n = len(board), len(board[0])
        row, col = click
        if board[row][col] == "M":
            board[row][col] = "X"
            return board

        pending = [(row, col)]
        while pending:
            row, col = pending.pop()
            if board[row][col] != "E":
                continue
            near = [
                (r, c)
                for r in (row - 1, row, row + 1)
                for c in (col - 1, col, col + 1)
                if r < m and c < n
            ]
            mines = sum(board[r][c] == "M" for r, c in near)
            board[row][col] = str(mines) if mines else "B"
            if mines == 0:
                pending.extend(near)
        return board
