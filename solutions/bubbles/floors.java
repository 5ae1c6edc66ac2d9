// Applies gravity in one sweep over the rows, bottom first, remembering each column's lowest free cell.

import java.util.Arrays;

class Solution {
    public int[][] popDiagonalBubbles(int[][] board, int[][] operations) {
        for (int[] operation : operations) {
            if (board[operation[0]][operation[1]] != 0) {
                pop(board, operation[0], operation[1]);
                fall(board);
            }
        }
        return board;
    }

    private static void pop(int[][] board, int row, int col) {
        for (int r = row - 1; r <= row + 1; r += 2) {
            for (int c = col - 1; c <= col + 1; c += 2) {
                boolean inside = 0 <= r && r < board.length && 0 <= c && c < board[0].length;
                if (inside && board[r][c] == board[row][col]) {
                    board[r][c] = 0;
                }
            }
        }
        board[row][col] = 0;
    }

    private static void fall(int[][] board) {
        int[] floors = new int[board[0].length];
        Arrays.fill(floors, board.length - 1);
        for (int r = board.length - 1; r >= 0; r--) {
            for (int c = 0; c < floors.length; c++) {
                int bubble = board[r][c];
                if (bubble != 0) {
                    board[r][c] = 0;
                    board[floors[c]--][c] = bubble;
                }
            }
        }
    }
}
