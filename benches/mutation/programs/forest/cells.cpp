// Counts from 1, names each cell that a move needs, and marks an exit by its sign.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
using namespace std;

int R, C, K, a[71][71], stamp[71][71];

bool empty(int r, int c) { return r <= R && c >= 1 && c <= C && (r < 1 || a[r][c] == 0); }

int search(int r, int c, int from, int id) {
    if (r < 1 || r > R || c < 1 || c > C || a[r][c] == 0 || stamp[r][c] == id) return 0;
    if (from > 0 && abs(a[r][c]) != from) return 0;
    stamp[r][c] = id;
    int vertical = max(search(r - 1, c, a[r][c], id), search(r + 1, c, a[r][c], id));
    return max({r, vertical, search(r, c - 1, a[r][c], id), search(r, c + 1, a[r][c], id)});
}

int main() {
    scanf("%d %d %d", &R, &C, &K);
    int answer = 0;
    for (int id = 1; id <= K; id++) {
        int r = -1, c, d;
        scanf("%d %d", &c, &d);
        while (true) {
            if (empty(r + 1, c - 1) && empty(r + 2, c) && empty(r + 1, c + 1)) {
                r++;
            } else if (empty(r, c - 2) && empty(r + 1, c - 1) && empty(r + 1, c - 2) && empty(r + 2, c - 1)) {
                r++, c--, d = d == 0 ? 3 : d - 1;
            } else if (empty(r, c + 2) && empty(r + 1, c + 1) && empty(r + 1, c + 2) && empty(r + 2, c + 1)) {
                r++, c++, d = d == 3 ? 0 : d + 1;
            } else {
                break;
            }
        }
        if (r <= 1) {
            for (int y = 1; y <= R; y++)
                for (int x = 1; x <= C; x++) a[y][x] = 0;
            continue;
        }
        a[r][c] = id;
        a[r - 1][c] = d == 0 ? -id : id;
        a[r][c + 1] = d == 1 ? -id : id;
        a[r + 1][c] = d == 2 ? -id : id;
        a[r][c - 1] = d == 3 ? -id : id;
        answer += search(r, c, id, id);
    }
    printf("%d\n", answer);
    return 0;
}
