# verdict: WA
# hint: the tiles behind a merge slide into the space that it frees


class Solution:
    def slide(self, board: list[list[int]], moves: str) -> list[list[int]]:
        for move in moves:
            if move in "UD":
                board = [list(line) for line in zip(*board)]
            if move in "LU":
                board = [self.merge(line) for line in board]
            else:
                board = [self.merge(line[::-1])[::-1] for line in board]
            if move in "UD":
                board = [list(line) for line in zip(*board)]
        return board

    def merge(self, line: list[int]) -> list[int]:
        tiles = [tile for tile in line if tile]
        for i in range(len(tiles) - 1):
            if tiles[i] == tiles[i + 1]:
                tiles[i], tiles[i + 1] = 2 * tiles[i], 0
        return tiles + [0] * (len(line) - len(tiles))
