"""Walk a ray in each direction, and keep its run if the player's piece closes it."""

from itertools import product

DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


class Solution:
    def applyReversiMove(
        self, board: list[str], row: int, col: int, player: str
    ) -> list[str]:
        opponent = "W" if player == "B" else "B"

        def cell(r: int, c: int) -> str | None:
            # A negative index would wrap round to the far side, so check both ends.
            inside = 0 <= r < len(board) and 0 <= c < len(board[0])
            return board[r][c] if inside else None

        def captured(dr: int, dc: int) -> list[tuple[int, int]]:
            run = []
            r, c = row + dr, col + dc
            while cell(r, c) == opponent:
                run.append((r, c))
                r, c = r + dr, c + dc
            return run if cell(r, c) == player else []

        flips = [at for dr, dc in DIRECTIONS for at in captured(dr, dc)]
        grid = [list(line) for line in board]
        if flips and board[row][col] == ".":
            for r, c in [(row, col), *flips]:
                grid[r][c] = player
        return ["".join(line) for line in grid]
