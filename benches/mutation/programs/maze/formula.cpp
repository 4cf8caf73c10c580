// Counts from 0, drops escaped runners from a list, and packs each runner's best square into one number.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
using namespace std;

struct Place {
    int y, x;
} runner[10], door;

int N, M, K, wall[10][10], part[10][10];
const int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

int gap(int y, int x) { return abs(y - door.y) + abs(x - door.x); }

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int i = 0; i < N * N; i++) scanf("%d", &wall[i / N][i % N]);
    for (int i = 0; i <= M; i++) {
        Place &p = i < M ? runner[i] : door;
        scanf("%d %d", &p.y, &p.x);
        p.y--, p.x--;
    }
    int total = 0;
    for (int t = 0; t < K; t++) {
        int kept = 0, best = 1000;
        for (int i = 0; i < M; i++) {
            Place p = runner[i];
            for (int d = 0; d < 4; d++)
                if (gap(p.y + dy[d], p.x + dx[d]) < gap(p.y, p.x) && wall[p.y + dy[d]][p.x + dx[d]] == 0) {
                    p.y += dy[d], p.x += dx[d], total++;
                    break;
                }
            if (gap(p.y, p.x) == 0) continue;
            runner[kept++] = p;
            int s = max(abs(p.y - door.y), abs(p.x - door.x));
            best = min(best, s * 100 + max(0, max(p.y, door.y) - s) * 10 + max(0, max(p.x, door.x) - s));
        }
        M = kept;
        if (M == 0) break;
        int s = best / 100, y = best / 10 % 10, x = best % 10;
        for (int i = 0; i <= s; i++)
            for (int j = 0; j <= s; j++) part[i][j] = wall[y + s - j][x + i];
        for (int i = 0; i <= s; i++)
            for (int j = 0; j <= s; j++) wall[y + i][x + j] = max(0, part[i][j] - 1);
        for (int i = 0; i <= M; i++) {
            Place &p = i < M ? runner[i] : door;
            int a = p.y - y, b = p.x - x;
            if (a >= 0 && a <= s && b >= 0 && b <= s) p.y = y + b, p.x = x + s - a;
        }
    }
    printf("%d\n%d %d\n", total, door.y + 1, door.x + 1);
    return 0;
}
