"""Apply gravity before the turn, when "down" is still "right" along each row.

Obstacles cut a row into segments, and in each the stones gather at the right.
"""


class Solution:
    def rotateTheBox(self, boxGrid: list[list[str]]) -> list[list[str]]:
        def settle(line: list[str]) -> str:
            parts = "".join(line).split("*")
            return "*".join(p.replace(".", "").rjust(len(p), ".") for p in parts)

        return [list(line) for line in zip(*map(settle, reversed(boxGrid)))]
