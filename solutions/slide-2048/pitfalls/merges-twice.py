# verdict: WA
# hint: a tile made by a merge cannot merge again in the same move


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
        tiles: list[int] = []
        for tile in filter(None, line):
            if tiles and tiles[-1] == tile:
                tiles[-1] *= 2
            else:
                tiles.append(tile)
        return tiles + [0] * (len(line) - len(tiles))
