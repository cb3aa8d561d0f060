// Mistake: the step counter runs on from one case into the next.
#include <complex>
#include <iostream>
using namespace std;
using Point = complex<int>;

const Point RIGHT(0, 1), DOWN(1, 0);
int a[512][512], counter;

// Numbers a band from the cell `p` on, and gives its last cell.
Point band(Point p, int length, Point side, Point forward) {
    for (int i = 0; i < 2 * length; i++) {
        if (i > 0) p += i % 2 == 0 ? forward : i % 4 == 1 ? side : -side;
        a[p.real()][p.imag()] = ++counter;
    }
    return p;
}

Point peel(Point p, int n, Point right, Point down) {
    if (n == 1) return a[p.real()][p.imag()] = ++counter, p;
    p = peel(band(p, n, right, down) + right, n - 2, -down, right);
    return band(p - down, n - 2, -down, right);
}

int main() {
    int t, n;
    for (cin >> t; t-- && cin >> n;) {
        Point p = n % 2 ? peel(0, n, RIGHT, DOWN) : band(DOWN, n, -DOWN, RIGHT);
        for (int rows = n - 2; n % 2 == 0 && rows > 0; rows -= 4) {
            p = band(p + DOWN, rows == 2 ? n : n - 2, DOWN, -RIGHT);
            if (rows > 2) p = band(band(p - RIGHT, 4, -RIGHT, DOWN) + RIGHT, n - 2, -DOWN, RIGHT);
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) cout << a[i][j] << " \n"[j == n - 1];
    }
}
