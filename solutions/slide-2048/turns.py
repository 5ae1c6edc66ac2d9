"""Turn the board until the move points left, slide its rows, and turn it back."""

from itertools import groupby


def slide_left(line: list[int]) -> list[int]:
    """A run of equal tiles becomes its pairs, followed by any odd one out."""
    tiles = []
    for tile, run in groupby(filter(None, line)):
        pairs, odd = divmod(len(list(run)), 2)
        tiles += [2 * tile] * pairs + [tile] * odd
    return tiles + [0] * (len(line) - len(tiles))


class Solution:
    def slide(self, board: list[list[int]], moves: str) -> list[list[int]]:
        for move in moves:
            # Four clockwise turns bring these sides to the left, one after another.
            for side in "LDRU":
                if side == move:
                    board = [slide_left(line) for line in board]
                board = [list(line) for line in zip(*reversed(board))]
        return board
