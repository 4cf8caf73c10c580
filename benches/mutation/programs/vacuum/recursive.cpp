// Recurses at every move, checks its bounds, and counts the visited cells at the end.
#include <cstdio>

int N, M, wall[50][50];
bool seen[50][50];
int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};

bool is_floor(int y, int x) { return y >= 0 && y < N && x >= 0 && x < M && wall[y][x] != 1; }

void run(int y, int x, int d) {
    seen[y][x] = true;
    for (int turns = 1; turns <= 4; turns++) {
        int next = (d - turns + 4) % 4, ny = y + dy[next], nx = x + dx[next];
        if (is_floor(ny, nx) && !seen[ny][nx]) return run(ny, nx, next);
    }
    int back = (d + 2) % 4;
    if (is_floor(y + dy[back], x + dx[back])) run(y + dy[back], x + dx[back], d);
}

int main() {
    int y, x, d, count = 0;
    scanf("%d %d %d %d %d", &N, &M, &y, &x, &d);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &wall[i][j]);
    run(y, x, d);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) count += seen[i][j];
    printf("%d\n", count);
    return 0;
}
