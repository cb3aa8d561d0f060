// Mistake: the best answer is not reset between boards.
import java.util.Scanner;

public class StaleBest {
    static final String TARGET = "111110111100*110000100000";
    static final int[] ROW = {-2, -2, -1, -1, 1, 1, 2, 2}, COLUMN = {-1, 1, -2, 2, -2, 2, -1, 1};
    static char[] cells;
    static int best = 16;

    static int off(char knight, int square) {
        return knight == '*' || knight == TARGET.charAt(square) ? 0 : 1;
    }

    static void search(int gap, int before, int moves, int estimate) {
        if (moves + estimate >= best) return;
        if (estimate == 0) best = moves;
        for (int k = 0; k < 8; k++) {
            int r = gap / 5 + ROW[k], c = gap % 5 + COLUMN[k], next = r * 5 + c;
            if (r < 0 || r >= 5 || c < 0 || c >= 5 || next == before) continue;
            char knight = cells[gap] = cells[next];
            search(next, gap, moves + 1, estimate + off(knight, gap) - off(knight, next));
            cells[next] = knight;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            String board = in.next() + in.next() + in.next() + in.next() + in.next();
            cells = board.toCharArray();
            int estimate = 0;
            for (int square = 0; square < 25; square++) estimate += off(cells[square], square);
            search(board.indexOf('*'), -1, 0, estimate);
            System.out.println(best > 15 ? -1 : best);
        }
    }
}
