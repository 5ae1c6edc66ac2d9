# verdict: WA
# hint: of three equal tiles, the two nearest the edge that they move toward are the ones that merge


class Solution:
    def slide(self, board: list[list[int]], moves: str) -> list[list[int]]:
        for move in moves:
            if move in "UD":
                board = [list(line) for line in zip(*board)]
            board = [self.merge(line, move in "LU") for line in board]
            if move in "UD":
                board = [list(line) for line in zip(*board)]
        return board

    def merge(self, line: list[int], to_start: bool) -> list[int]:
        tiles = [tile for tile in line if tile]
        for i in range(len(tiles) - 1):
            if tiles[i] == tiles[i + 1]:
                tiles[i], tiles[i + 1] = 2 * tiles[i], 0
        tiles = [tile for tile in tiles if tile]
        gaps = [0] * (len(line) - len(tiles))
        return tiles + gaps if to_start else gaps + tiles
