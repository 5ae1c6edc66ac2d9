"""Search breadth first from all the rotten oranges at once, noting when each rots."""

from collections import deque


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = {(r, c): x for r, line in enumerate(grid) for c, x in enumerate(line)}
        fresh = {at for at, state in cells.items() if state == 1}
        queue = deque((at, 0) for at, state in cells.items() if state == 2)
        minute = 0
        while queue:
            (r, c), minute = queue.popleft()
            for at in fresh & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
                fresh.remove(at)
                queue.append((at, minute + 1))
        return -1 if fresh else minute
