// Collects the nearest fish as candidates, and keeps the least of them.
#include <algorithm>
#include <cstdio>
#include <utility>
using namespace std;

struct Shark {
    int x, y, weight, belly;
} baby = {0, 0, 2, 0};

int N, tank[20][20];

bool inside(int x, int y) { return x > -1 && y > -1 && x < N && y < N; }

int swim() {
    int depth[20][20] = {}, limit = 401, tail = 0;
    pair<int, int> todo[400], best = {20, 20};
    todo[tail++] = {baby.x, baby.y};
    depth[baby.x][baby.y] = 1;
    for (int head = 0; head != tail; head++) {
        int x = todo[head].first, y = todo[head].second;
        if (depth[x][y] > limit) break;
        if (0 < tank[x][y] && tank[x][y] < baby.weight) {
            limit = depth[x][y];
            best = min(best, todo[head]);
            continue;
        }
        pair<int, int> around[4] = {{x, y + 1}, {x + 1, y}, {x, y - 1}, {x - 1, y}};
        for (auto [nx, ny] : around) {
            if (inside(nx, ny) && depth[nx][ny] == 0 && baby.weight >= tank[nx][ny]) {
                depth[nx][ny] = depth[x][y] + 1;
                todo[tail++] = {nx, ny};
            }
        }
    }
    if (best.first > 19) return -1;
    baby.x = best.first, baby.y = best.second;
    return limit - 1;
}

int main() {
    scanf("%d", &N);
    int fish = 0;
    for (int i = 0; i <= N - 1; i++) {
        for (int j = 0; j <= N - 1; j++) {
            int value = 0;
            scanf("%d", &value);
            if (value >= 1 && value <= 6) {
                tank[i][j] = value;
                fish++;
            } else if (value != 0) {
                baby.x = i, baby.y = j;
            }
        }
    }
    int elapsed = 0;
    for (; fish > 0; fish--) {
        int taken = swim();
        if (taken < 0) break;
        elapsed = elapsed + taken;
        tank[baby.x][baby.y] = 0;
        baby.belly += 1;
        if (baby.belly >= baby.weight) {
            baby.belly -= baby.weight;
            baby.weight += 1;
        }
    }
    printf("%d\n", elapsed);
    return 0;
}
