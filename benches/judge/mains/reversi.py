"""What other judges make one write: reads a Reversi case from standard input."""

import sys

row, col, player, *board = sys.stdin.read().split()
solver = __import__("solution").Solution()
print("\n".join(solver.applyReversiMove(board, int(row), int(col), player)))
