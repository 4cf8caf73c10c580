// Walls stand round the board, a table holds the moves, and the spirit goes from exit to exit.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int WALL = -1;
int R, C, K, land[74][72], row[1001], door_y[1001], door_x[1001], visitor[1001];
int dy[5] = {-1, 0, 1, 0, 0}, dx[5] = {0, 1, 0, -1, 0};
int side[3] = {0, -1, 1};

void reset() {
    for (int y = 0; y <= R + 3; y++)
        for (int x = 0; x <= C + 1; x++) land[y][x] = y == R + 3 || x == 0 || x == C + 1 ? WALL : 0;
}

bool vacant(int y, int x) {
    for (int i = 0; i < 5; i++)
        if (land[y + dy[i]][x + dx[i]] != 0) return false;
    return true;
}

int main() {
    scanf("%d %d %d", &R, &C, &K);
    reset();
    int total = 0;
    for (int k = 1; k <= K; k++) {
        int y = 1, x, d;
        scanf("%d %d", &x, &d);
        for (int move = 0; move < 3; move++) {
            if (vacant(y, x + side[move]) && vacant(y + 1, x + side[move])) {
                y += 1, x += side[move], d = (d + side[move] + 4) % 4;
                move = -1;
            }
        }
        if (y - 1 <= 2) {
            reset();
            continue;
        }
        for (int i = 0; i < 5; i++) land[y + dy[i]][x + dx[i]] = k;
        row[k] = y - 1, door_y[k] = y + dy[d], door_x[k] = x + dx[d], visitor[k] = k;
        int deepest = 0;
        for (vector<int> open = {k}; !open.empty();) {
            int now = open.back();
            open.pop_back();
            deepest = max(deepest, row[now]);
            for (int i = 0; i < 4; i++) {
                int other = land[door_y[now] + dy[i]][door_x[now] + dx[i]];
                if (other > 0 && visitor[other] < k) visitor[other] = k, open.push_back(other);
            }
        }
        total += deepest;
    }
    printf("%d\n", total);
    return 0;
}
