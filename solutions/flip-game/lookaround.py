"""Let a regular expression find the gaps that have a plus on each side.

It matches no characters, only the gap, so overlapping pairs are all found.
"""

import re


class Solution:
    def generatePossibleNextMoves(self, currentState: str) -> list[str]:
        gaps = [gap.start() for gap in re.finditer(r"(?<=\+)(?=\+)", currentState)]
        return [f"{currentState[: at - 1]}--{currentState[at + 1 :]}" for at in gaps]
