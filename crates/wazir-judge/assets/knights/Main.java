// IDA*: iterative deepening, with the wrong squares as a bound on the moves left.
import java.util.Scanner;

public class Main {
    static final char[] GOAL = ("11111" + "01111" + "00*11" + "00001" + "00000").toCharArray();
    static final int[] DR = {-2, -2, -1, -1, 1, 1, 2, 2}, DC = {-1, 1, -2, 2, -2, 2, -1, 1};
    static char[] board;

    static int isWrong(int square) { return board[square] != GOAL[square] ? 1 : 0; }

    static void swap(int a, int b) { char kept = board[a]; board[a] = board[b]; board[b] = kept; }

    // Can the goal be reached in `left` more moves? `wrong` squares differ from it.
    static boolean search(int empty, int previous, int wrong, int left) {
        if (wrong == 0) return true;
        if (wrong - 1 > left) return false;  // Cut 1: k moves mend at most k + 1 squares.
        for (int d = 0; d < 8; d++) {
            int r = empty / 5 + DR[d], c = empty % 5 + DC[d], from = 5 * r + c;
            if (r < 0 || r > 4 || c < 0 || c > 4) continue;
            if (from == previous) continue;  // Cut 2: never take back the last move.
            int others = wrong - isWrong(empty) - isWrong(from);
            swap(empty, from);
            boolean found = search(from, empty, others + isWrong(empty) + isWrong(from), left - 1);
            swap(empty, from);
            if (found) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int boards = in.nextInt(); boards > 0; boards--) {
            String text = "";
            for (int row = 0; row < 5; row++) text += in.next();
            board = text.toCharArray();
            int empty = text.indexOf('*'), wrong = 0;
            for (int square = 0; square < 25; square++) wrong += isWrong(square);
            int depth = empty % 2;  // Cut 3: each move changes the colour of the empty square.
            while (depth <= 15 && !search(empty, -1, wrong, depth)) depth += 2;
            System.out.println(depth <= 15 ? depth : -1);
        }
    }
}
