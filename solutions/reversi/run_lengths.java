// Measures the captured run in each direction, then paints that many cells and the played one.

import java.util.Arrays;

class Solution {
    private static final int[][] DIRECTIONS = {
        {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1},
    };

    public String[] applyReversiMove(String[] board, int row, int col, char player) {
        if (board[row].charAt(col) != '.') {
            return board.clone();
        }
        char[][] grid = Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
        for (int[] step : DIRECTIONS) {
            int length = capturedLength(board, row, col, step, player);
            if (length == 0) {
                continue;
            }
            for (int k = 0; k <= length; k++) {
                grid[row + k * step[0]][col + k * step[1]] = player;
            }
        }
        return Arrays.stream(grid).map(String::new).toArray(String[]::new);
    }

    /** How many pieces the move captures in one direction: none if the run is left open. */
    private static int capturedLength(String[] board, int row, int col, int[] step, char player) {
        for (int length = 0; ; length++) {
            row += step[0];
            col += step[1];
            boolean inside = 0 <= row && row < board.length && 0 <= col && col < board[0].length();
            if (!inside || board[row].charAt(col) == '.') {
                return 0;
            }
            if (board[row].charAt(col) == player) {
                return length;
            }
        }
    }
}
