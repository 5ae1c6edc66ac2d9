// Walks out over the opponent's pieces and, on meeting the player's own, walks back flipping them.

#include <string>
#include <vector>

class Solution {
public:
    std::vector<std::string> applyReversiMove(const std::vector<std::string>& board, int row, int col,
                                              char player) {
        if (board[row][col] != '.') return board;
        const int height = static_cast<int>(board.size());
        const int width = static_cast<int>(board[0].size());
        const char opponent = player == 'B' ? 'W' : 'B';
        const auto holds = [&](int r, int c, char piece) {
            return 0 <= r && r < height && 0 <= c && c < width && board[r][c] == piece;
        };

        auto result = board;
        for (int dr = -1; dr <= 1; ++dr) {
            for (int dc = -1; dc <= 1; ++dc) {
                // The step (0, 0) stops at once, since the played cell is empty.
                int k = 1;
                while (holds(row + k * dr, col + k * dc, opponent)) ++k;
                if (k == 1 || !holds(row + k * dr, col + k * dc, player)) continue;
                // The last step back lands on the played cell and places the piece.
                while (k-- > 0) result[row + k * dr][col + k * dc] = player;
            }
        }
        return result;
    }
};
