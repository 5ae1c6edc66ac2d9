# verdict: WA
# hint: a cell that shows a digit opens none of its neighbours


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
                if 0 <= r < m and 0 <= c < n
            ]
            mines = sum(board[r][c] == "M" for r, c in near)
            board[row][col] = str(mines) if mines else "B"
            pending.extend(near)
        return board
