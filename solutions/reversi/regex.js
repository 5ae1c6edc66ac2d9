// Reads each ray as a string, so that a capture is a regular expression: opponents, then the player.

const DIRECTIONS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/**
 * @param {string[]} board
 * @param {number} row
 * @param {number} col
 * @param {string} player
 * @returns {string[]}
 */
function applyReversiMove(board, row, col, player) {
  if (board[row][col] !== ".") return [...board];
  const capture = player === "B" ? /^W+B/ : /^B+W/;
  const grid = board.map((line) => [...line]);

  for (const [dr, dc] of DIRECTIONS) {
    let ray = "";
    for (let r = row + dr, c = col + dc; board[r]?.[c]; r += dr, c += dc) ray += board[r][c];
    // The match counts the closing piece, which makes it as long as the run and the played cell.
    const length = ray.match(capture)?.[0].length ?? 0;
    for (let k = 0; k < length; k++) grid[row + k * dr][col + k * dc] = player;
  }
  return grid.map((line) => line.join(""));
}

module.exports = { applyReversiMove };
