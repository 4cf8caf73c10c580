// Keeps a list of enemies and no grid, and tries placements as bit masks.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
using namespace std;

struct Enemy {
    int y, x;
    bool hit;
};

int N, M, D, total;
Enemy start[225], enemy[225];

int simulate(int mask) {
    int left = total, score = 0;
    copy(start, start + total, enemy);
    while (left > 0) {
        for (int x = 0; x < M; x++) {
            if ((mask >> x & 1) == 0) continue;
            int pick = -1, nearest = 11, leftmost = 15;
            for (int e = 0; e < left; e++) {
                int dist = abs(enemy[e].y - N) + abs(enemy[e].x - x);
                if (dist < nearest || (dist == nearest && enemy[e].x < leftmost)) {
                    pick = e;
                    nearest = dist;
                    leftmost = enemy[e].x;
                }
            }
            if (pick != -1 && nearest <= D) enemy[pick].hit = true;
        }
        int kept = 0;
        for (int e = 0; e < left; e++) {
            if (enemy[e].hit) {
                score += 1;
            } else if (enemy[e].y + 1 < N) {
                enemy[kept++] = {enemy[e].y + 1, enemy[e].x, false};
            }
        }
        left = kept;
    }
    return score;
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < M; x++) {
            int cell = 0;
            scanf("%d", &cell);
            if (cell == 1) start[total++] = {y, x, false};
        }
    }
    int result = -1;
    for (int mask = 7; mask < 1 << M; mask++) {
        if (__builtin_popcount(mask) == 3) result = max(result, simulate(mask));
        if (result == total || result >= 45) break;
    }
    printf("%d\n", result);
    return 0;
}
