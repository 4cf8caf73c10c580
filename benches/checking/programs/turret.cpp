#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <tuple>
using namespace std;

int N, M, K, A[10][10], when[10][10], dist[10][10], ax, ay, tx, ty;
bool used[10][10];
pair<int, int> from[10][10];
int dx[8] = {0, 1, 0, -1, 1, 1, -1, -1}, dy[8] = {1, 0, -1, 0, 1, -1, 1, -1};

void pickAttacker() {
    tuple<int, int, int, int> low(1e9, 0, 0, 0);
    ax = ay = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            auto key = make_tuple(A[i][j], -when[i][j], -i - j, -j);
            if (A[i][j] > 0 && key < low) low = key, ax = i, ay = j;
        }
}

void pickTarget() {
    tuple<int, int, int, int> high(0, 0, 0, 0);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            if (A[i][j] <= 0 || (i == ax && j == ay)) continue;
            auto rank = make_tuple(A[i][j], -when[i][j], -i - j, -j);
            if (rank > high) high = rank, tx = i, ty = j;
        }
}

void hurt(int x, int y, int damage) {
    A[x][y] = max(0, A[x][y] - damage);
    used[x][y] = true;
}

bool laser() {
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    q.push({ax, ay});
    dist[ax][ay] = 0;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nx = (x + dx[k] + N) % N, ny = (y + dy[k] + M) % M;
            if (A[nx][ny] == 0 || dist[nx][ny] >= 0) continue;
            dist[nx][ny] = dist[x][y] + 1;
            from[nx][ny] = {x, y};
            q.push({nx, ny});
        }
    }
    if (dist[tx][ty] < 0) return false;
    for (auto p = from[tx][ty]; p != make_pair(ax, ay); p = from[p.first][p.second])
        hurt(p.first, p.second, A[ax][ay] / 2);
    return true;
}

void shell() {
    for (int k = 0; k < 8; k++) {
        int x = (tx + dx[k] + N) % N, y = (ty + dy[k] + M) % M;
        if (x == ax && y == ay) continue;
        hurt(x, y, A[ax][ay] / 2);
    }
}

int main() {
    if (scanf("%d %d %d", &N, &M, &K) != 3) return 1;
    for (int i = 0; i < N * M; i++)
        if (scanf("%d", &A[i / M][i % M]) != 1) return 1;
    for (int t = 1; t <= K; t++) {
        int alive = 0;
        for (int i = 0; i < N * M; i++) alive += A[i / M][i % M] > 0;
        if (alive <= 1) break;
        memset(used, 0, sizeof used);
        pickAttacker();
        A[ax][ay] += N + M;
        when[ax][ay] = t;
        used[ax][ay] = true;
        pickTarget();
        if (!laser()) shell();
        hurt(tx, ty, A[ax][ay]);
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (A[i][j] > 0 && !used[i][j]) A[i][j]++;
    }
    int answer = 0;
    for (int i = 0; i < N * M; i++) answer = max(answer, A[i / M][i % M]);
    printf("%d\n", answer);
}
