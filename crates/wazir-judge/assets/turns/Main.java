// The onion. Peel off an L two cells thick; number one arm up from 1, the other down from N * N.
import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    // The ways through 2 x 2 cells of an arm: how far along it each cell is, and in which lane.
    static final int OUTER = 0, INNER = 1, CAP = 2;
    static final int[][] AHEAD = {{0, 0, 1, 1}, {0, 0, 1, 1}, {0, 1, 1, 0}};
    static final int[][] LANE = {{0, 1, 1, 0}, {1, 0, 0, 1}, {0, 0, 1, 1}};
    static int[] grid = new int[512 * 512];  // Row by row: a step down is +n, a step right +1.

    // Numbers an arm, and ends on its inner lane. Each number is the last one plus `change`.
    static int arm(int start, int along, int across, int length, int zigzag, int number, int change) {
        for (int i = 0; i < 2 * length; i++) {
            int done = i / 4 * 2;
            int block = zigzag == OUTER && done + 2 == length ? CAP : zigzag;
            number += change;
            grid[start + (done + AHEAD[block][i % 4]) * along + LANE[block][i % 4] * across] = number;
        }
        return number;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        PrintWriter out = new PrintWriter(System.out);  // System.out alone is far too slow.
        StringBuilder line = new StringBuilder();
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int n = in.nextInt(), head = 0, tail = n * n + 1, corner = 0, along = n, across = 1;
            for (int side = n; side > 1; side -= 2) {
                // Even layers take turns: one comes in on the inner lane, the next on the outer.
                int zigzag = n % 2 == 0 && (n - side) % 4 == 0 ? INNER : OUTER;
                head = arm(corner, along, across, side, zigzag, head, +1);
                tail = arm(corner + (side - 1) * across, -across, along, side - 2, zigzag, tail, -1);
                corner += (side - 1) * along + 2 * across;
                int turned = -along;  // The next L lies a quarter turn on.
                along = across;
                across = turned;
            }
            if (n % 2 == 1) grid[corner] = head + 1;  // The one cell that is left.
            for (int r = 0; r < n; r++) {
                line.setLength(0);
                for (int c = 0; c < n; c++) line.append(grid[r * n + c]).append(c + 1 < n ? ' ' : '\n');
                out.append(line);
            }
        }
        out.flush();
    }
}
