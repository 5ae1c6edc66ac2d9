import java.io.IOException;
import java.util.Arrays;

/** What other judges make one write: reads a Reversi case from standard input. */
class Main {
    public static void main(String[] args) throws IOException {
        String[] words = new String(System.in.readAllBytes()).replace('\n', ' ').split(" ");
        String[] board = Arrays.copyOfRange(words, 3, words.length);
        int row = Integer.parseInt(words[0]);
        int col = Integer.parseInt(words[1]);
        System.out.println(String.join("\n", new Solution().applyReversiMove(board, row, col, words[2].charAt(0))));
    }
}
