"""Split every row and column into runs of equal candies, and drop the long ones.

Columns are kept as stacks, bottom first, so removing a candy is also its fall.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest


def in_long_runs(line: Iterable[int]) -> Iterator[int]:
    """Yield the positions that belong to a run of three or more."""
    for candy, group in groupby(enumerate(line), key=lambda pair: pair[1]):
        positions = [at for at, _ in group]
        if candy and len(positions) >= 3:
            yield from positions


class Solution:
    def candyCrush(self, board: list[list[int]]) -> list[list[int]]:
        stacks = [list(column) for column in zip(*reversed(board))]
        while True:
            crushed = [set(in_long_runs(stack)) for stack in stacks]
            for level, line in enumerate(zip_longest(*stacks, fillvalue=0)):
                for col in in_long_runs(line):
                    crushed[col].add(level)
            if not any(crushed):
                break
            stacks = [
                [candy for level, candy in enumerate(stack) if level not in gone]
                for stack, gone in zip(stacks, crushed)
            ]
        columns = [[0] * (len(board) - len(stack)) + stack[::-1] for stack in stacks]
        return [list(line) for line in zip(*columns)]
