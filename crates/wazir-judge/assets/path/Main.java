// Backtracking. Each cell of the route spends one of its row's count and one of its column's.
import java.util.Scanner;

public class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    static int n, length;
    static int[] columns = new int[20], rows = new int[20], route = new int[400];
    static boolean[][] visited = new boolean[20][20];

    static boolean maySpend(int[] left, int line) {
        if (left[line] == 0) return false;  // Cut 1: the line is used up.
        if (left[line] == 1)                // Cut 2: it would wall off a line before it.
            for (int before = 0; before < line; before++)
                if (left[before] > 0) return false;
        return true;
    }

    // Tries (r, c) as the route's cell number `step`, counting from 0.
    static boolean search(int r, int c, int step) {
        if (r < 0 || r >= n || c < 0 || c >= n || visited[r][c]) return false;
        if (!maySpend(rows, r) || !maySpend(columns, c)) return false;
        route[step] = r * n + c;
        // No count is below 0, so a route of the full length has used them all up.
        if (r == n - 1 && c == n - 1) return step + 1 == length;
        visited[r][c] = true; rows[r]--; columns[c]--;
        for (int d = 0; d < 4; d++)
            if (search(r + DR[d], c + DC[d], step + 1)) return true;
        visited[r][c] = false; rows[r]++; columns[c]++;
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int c = 0; c < n; c++) columns[c] = in.nextInt();  // The columns come first.
        for (int r = 0; r < n; r++) length += rows[r] = in.nextInt();
        search(0, 0, 0);
        StringBuilder out = new StringBuilder();
        for (int step = 0; step < length; step++)
            out.append(route[step]).append(step + 1 < length ? ' ' : '\n');
        System.out.print(out);
    }
}
