// After each pop, lifts the bubbles out of every column and refills it from the bottom.

/**
 * @param {number[][]} board
 * @param {number[][]} operations
 * @returns {number[][]}
 */
function popDiagonalBubbles(board, operations) {
  for (const [row, col] of operations) {
    const value = board[row][col];
    if (value === 0) continue;
    board[row][col] = 0;
    for (const r of [row - 1, row + 1]) {
      for (const c of [col - 1, col + 1]) {
        // Beyond the edge this reads undefined, which equals no value.
        if (board[r]?.[c] === value) board[r][c] = 0;
      }
    }
    for (let c = 0; c < board[0].length; c++) {
      const bubbles = board.map((line) => line[c]).filter((bubble) => bubble !== 0);
      for (let r = board.length - 1; r >= 0; r--) board[r][c] = bubbles.pop() ?? 0;
    }
  }
  return board;
}

module.exports = { popDiagonalBubbles };
