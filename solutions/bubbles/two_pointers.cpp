// Settles a column in place with two indexes: one reads upward, the other marks the lowest free cell.

#include <utility>
#include <vector>

class Solution {
public:
    std::vector<std::vector<int>> popDiagonalBubbles(std::vector<std::vector<int>>& board,
                                                     const std::vector<std::vector<int>>& operations) {
        const int height = static_cast<int>(board.size());
        const int width = static_cast<int>(board[0].size());
        for (const auto& operation : operations) {
            const int row = operation[0], col = operation[1];
            const int value = std::exchange(board[row][col], 0);
            if (value == 0) continue;
            for (const int r : {row - 1, row + 1}) {
                for (const int c : {col - 1, col + 1}) {
                    const bool inside = 0 <= r && r < height && 0 <= c && c < width;
                    if (inside && board[r][c] == value) board[r][c] = 0;
                }
            }
            for (int c = 0; c < width; ++c) {
                for (int read = height - 1, write = read; read >= 0; --read) {
                    if (board[read][c] != 0) std::swap(board[read][c], board[write--][c]);
                }
            }
        }
        return board;
    }
};
