// Three rows above the forest, one test of a place, and a queue for the spirit.
#include <cstdio>
#include <cstring>

int R, C, K, owner[73][70], qr[4900], qc[4900];
bool is_exit[73][70], seen[73][70];
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

bool fits(int r, int c) {
    if (r > R + 1 || c < 1 || c > C - 2) return false;
    for (int d = 0; d < 4; d++)
        if (owner[r + dr[d]][c + dc[d]] != 0) return false;
    return true;
}

int walk(int r, int c) {
    memset(seen, 0, sizeof seen);
    int size = 1, lowest = r;
    qr[0] = r, qc[0] = c, seen[r][c] = true;
    for (int at = 0; at < size; at++) {
        r = qr[at], c = qc[at];
        if (r > lowest) lowest = r;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y >= R + 3 || x < 0 || x >= C || seen[y][x] || owner[y][x] == 0) continue;
            if (owner[y][x] != owner[r][c] && !is_exit[r][c]) continue;
            seen[y][x] = true;
            qr[size] = y, qc[size++] = x;
        }
    }
    return lowest - 2;
}

int main() {
    scanf("%d %d %d", &R, &C, &K);
    int total = 0;
    for (int id = 1; id <= K; id++) {
        int r = 1, c, d;
        scanf("%d %d", &c, &d);
        for (c--;; r++) {
            if (fits(r + 1, c)) continue;
            if (fits(r, c - 1) && fits(r + 1, c - 1)) c--, d = (d + 3) % 4;
            else if (fits(r, c + 1) && fits(r + 1, c + 1)) c++, d = (d + 1) % 4;
            else break;
        }
        if (r < 4) {
            memset(owner, 0, sizeof owner);
            memset(is_exit, 0, sizeof is_exit);
            continue;
        }
        owner[r][c] = id;
        for (int arm = 0; arm < 4; arm++) owner[r + dr[arm]][c + dc[arm]] = id;
        is_exit[r + dr[d]][c + dc[d]] = true;
        total += walk(r, c);
    }
    printf("%d\n", total);
    return 0;
}
