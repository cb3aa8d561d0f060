// Mistake: numbers the steps from 0.
import java.util.Scanner;

public class FromZero {
    static String zigzag(String pattern, int columns) {
        return pattern.repeat(columns).substring(0, 2 * columns - 1);
    }

    /** The moves from the top left to the top right of an odd square. */
    static String odd(int n) {
        if (n == 1) return "";
        StringBuilder inner = new StringBuilder();
        for (char move : odd(n - 2).toCharArray()) inner.append("URDL".charAt("RDLU".indexOf(move)));
        return zigzag("RDLD", n) + "R" + inner + "U" + zigzag("URDR", n - 2);
    }

    /** The moves from the cell under the top left of an even square. */
    static String even(int n) {
        StringBuilder moves = new StringBuilder(zigzag("URDR", n));
        for (int top = 2; top < n; top += 4) {
            if (top + 2 == n) moves.append("D" + zigzag("DLUL", n));
            else moves.append("D" + zigzag("DLUL", n - 2) + "LLDRDLDRR" + zigzag("URDR", n - 2));
        }
        return moves.toString();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt(), at = n % 2 == 1 ? 0 : n, step = 0;
            int[] order = new int[n * n], offsets = {1, n, -1, -n};
            for (char move : (n % 2 == 1 ? odd(n) : even(n)).toCharArray())
                order[at += offsets["RDLU".indexOf(move)]] = ++step;
            for (int i = 0; i < n * n; i++) out.append(order[i]).append(i % n == n - 1 ? '\n' : ' ');
        }
        System.out.print(out);
    }
}
