// A plain solution of Robot Vacuum, for a count and then that many inputs.
#include <cstdio>

static int room[50][50];
static const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

static int solve() {
    int N, M, r, c, d, cleaned = 0;
    scanf("%d %d %d %d %d", &N, &M, &r, &c, &d);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &room[i][j]);
    while (room[r][c] != 1) {
        if (room[r][c] == 0) room[r][c] = 2, cleaned++;
        bool found = false;
        for (int turns = 0; turns < 4 && !found; turns++) {
            d = (d + 3) % 4;
            found = room[r + dr[d]][c + dc[d]] == 0;
        }
        if (found) r += dr[d], c += dc[d];
        else r -= dr[d], c -= dc[d];
    }
    return cleaned;
}

int main() {
    int count;
    scanf("%d", &count);
    for (int number = 1; number <= count; number++) printf("#%d %d\n", number, solve());
}
