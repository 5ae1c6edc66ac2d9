# verdict: WA
# hint: with no fresh orange at the start, no time is needed, even if none is rotten


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])
        wave = [(r, c) for r in range(m) for c in range(n) if grid[r][c] == 2]
        if not wave:
            return -1
        fresh = sum(line.count(1) for line in grid)
        minutes = 0
        while wave and fresh:
            next_wave = []
            for row, col in wave:
                for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                    r, c = row + dr, col + dc
                    if 0 <= r < m and 0 <= c < n and grid[r][c] == 1:
                        grid[r][c] = 2
                        fresh -= 1
                        next_wave.append((r, c))
            wave = next_wave
            minutes += 1
        return -1 if fresh else minutes
