// What other judges make one write: reads a Reversi case from standard input.
#include "solution.cpp"

#include <iostream>

int main() {
    int row = 0, col = 0;
    char player = 0;
    std::cin >> row >> col >> player;
    std::vector<std::string> board;
    for (std::string line; std::cin >> line;) board.push_back(line);
    for (const auto& line : Solution().applyReversiMove(board, row, col, player)) std::cout << line << '\n';
}
