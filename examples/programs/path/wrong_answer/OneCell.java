// Mistake: looks for the exit only after a step, so N = 1 has no answer.
import java.util.*;

public class OneCell {
    static int n, remaining;
    static int[] top, side;
    static LinkedHashSet<Integer> route = new LinkedHashSet<>();

    static void mark(int y, int x, int change) {
        top[x] += change;
        side[y] += change;
        remaining += change;
        if (change < 0) route.add(y * n + x);
        else route.remove(y * n + x);
    }

    static void walk(int y, int x) {
        for (int[] to : new int[][] {{y + 1, x}, {y, x + 1}, {y - 1, x}, {y, x - 1}}) {
            if (Math.min(to[0], to[1]) < 0 || Math.max(to[0], to[1]) >= n) continue;
            if (side[to[0]] == 0 || top[to[1]] == 0 || route.contains(to[0] * n + to[1])) continue;
            mark(to[0], to[1], -1);
            if (remaining == 0 && to[0] + to[1] == 2 * n - 2) {
                for (int cell : route) System.out.print(cell + " ");
                System.exit(0);
            }
            walk(to[0], to[1]);
            mark(to[0], to[1], 1);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        top = new int[n];
        side = new int[n];
        for (int i = 0; i < n; i++) top[i] = in.nextInt();
        for (int i = 0; i < n; i++) remaining += side[i] = in.nextInt();
        mark(0, 0, -1);
        walk(0, 0);
    }
}
