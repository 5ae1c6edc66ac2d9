"""Transpose the board, so that a column is a list and gravity is a stable sort."""

from itertools import product


class Solution:
    def popDiagonalBubbles(
        self, board: list[list[int]], operations: list[list[int]]
    ) -> list[list[int]]:
        height, width = len(board), len(board[0])
        columns = [list(column) for column in zip(*board)]
        # The columns that may hold a floating bubble: at the start, any of them.
        loose = set(range(width))

        for row, col in operations:
            value = columns[col][row]
            if value == 0:
                continue
            for r, c in [(row, col), *product((row - 1, row + 1), (col - 1, col + 1))]:
                if 0 <= r < height and 0 <= c < width and columns[c][r] == value:
                    columns[c][r] = 0
                    loose.add(c)
            while loose:
                # Empty cells sort first, and the bubbles keep their order.
                columns[loose.pop()].sort(key=bool)

        return [list(line) for line in zip(*columns)]
