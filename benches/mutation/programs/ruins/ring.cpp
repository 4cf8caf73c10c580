// Counts from 1 inside a border of zeros, shifts the ring of a block in place, and searches by recursion.
#include <cstdio>
#include <queue>
using namespace std;

int K, M, a[7][7], group[7][7], sizes[26];
int ringR[8] = {-1, -1, -1, 0, 1, 1, 1, 0}, ringC[8] = {-1, 0, 1, 1, 1, 0, -1, -1};

void spin(int r, int c) {
    int old[8];
    for (int i = 0; i < 8; i++) old[(i + 2) % 8] = a[r + ringR[i]][c + ringC[i]];
    for (int i = 0; i < 8; i++) a[r + ringR[i]][c + ringC[i]] = old[i];
}

int paint(int r, int c, int kind, int id) {
    if (a[r][c] != kind || group[r][c] != 0) return 0;
    group[r][c] = id;
    return 1 + paint(r - 1, c, kind, id) + paint(r + 1, c, kind, id) + paint(r, c - 1, kind, id) +
           paint(r, c + 1, kind, id);
}

int value() {
    int groups = 0, sum = 0;
    for (int r = 1; r <= 5; r++)
        for (int c = 1; c <= 5; c++) group[r][c] = 0;
    for (int r = 1; r <= 5; r++) {
        for (int c = 1; c <= 5; c++) {
            if (group[r][c] == 0) groups++, sizes[groups] = paint(r, c, a[r][c], groups);
            if (sizes[group[r][c]] >= 3) sum++;
        }
    }
    return sum;
}

int main() {
    scanf("%d %d", &K, &M);
    for (int r = 1; r <= 5; r++)
        for (int c = 1; c <= 5; c++) scanf("%d", &a[r][c]);
    queue<int> wall;
    for (int piece; M > 0; M--) scanf("%d", &piece), wall.push(piece);
    while (K-- > 0) {
        int most = 0, angle = 0, row = 0, col = 0, score = 0;
        for (int c = 2; c <= 4; c++) {
            for (int r = 2; r <= 4; r++) {
                for (int q = 1; q <= 3; q++) {
                    spin(r, c);
                    int now = value();
                    if (now > most || (now == most && q < angle)) most = now, angle = q, row = r, col = c;
                }
                spin(r, c);
            }
        }
        if (most == 0) break;
        for (int q = 0; q < angle; q++) spin(row, col);
        while (value() > 0)
            for (int c = 1; c <= 5; c++)
                for (int r = 5; r >= 1; r--)
                    if (sizes[group[r][c]] > 2) a[r][c] = wall.front(), wall.pop(), score++;
        printf("%d ", score);
    }
    return 0;
}
