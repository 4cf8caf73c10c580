// Counts from 1, orders a vector of turrets, and walks down the distances from the target.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Turret {
    int x, y, power, fired;
    bool operator<(const Turret &other) const {
        if (power != other.power) return power < other.power;
        if (fired != other.fired) return fired > other.fired;
        if (x + y != other.x + other.y) return x + y > other.x + other.y;
        return y > other.y;
    }
};

int N, M, K, A[11][11], fired[11][11], touched[11][11], dist[11][11];
const int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};

int wrap(int value, int size) {
    if (value < 1) return size;
    if (value > size) return 1;
    return value;
}

void measure(int x, int y) {
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) dist[i][j] = 100;
    queue<pair<int, int>> q;
    q.push({x, y});
    dist[x][y] = 0;
    while (!q.empty()) {
        int cx = q.front().first, cy = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = wrap(cx + dx[d], N), ny = wrap(cy + dy[d], M);
            if (A[nx][ny] >= 1 && dist[nx][ny] > dist[cx][cy] + 1) {
                dist[nx][ny] = dist[cx][cy] + 1;
                q.push({nx, ny});
            }
        }
    }
}

vector<Turret> standing() {
    vector<Turret> all;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++)
            if (A[i][j] > 0) all.push_back({i, j, A[i][j], fired[i][j]});
    return all;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) scanf("%d", &A[i][j]);
    vector<Turret> all = standing();
    for (int k = 1; k < K + 1 && all.size() >= 2; k++) {
        Turret weak = *min_element(all.begin(), all.end()), strong = *max_element(all.begin(), all.end());
        int damage = weak.power + N + M;
        measure(strong.x, strong.y);
        if (dist[weak.x][weak.y] < 100) {
            int x = weak.x, y = weak.y;
            while (dist[x][y] > 1) {
                int d = 0;
                while (d < 3 && dist[wrap(x + dx[d], N)][wrap(y + dy[d], M)] >= dist[x][y]) d++;
                x = wrap(x + dx[d], N);
                y = wrap(y + dy[d], M);
                A[x][y] -= damage / 2;
                touched[x][y] = k;
            }
        } else {
            for (int i = -1; i <= 1; i++) {
                for (int j = -1; j <= 1; j++) {
                    if (i == 0 && j == 0) continue;
                    int x = wrap(strong.x + i, N), y = wrap(strong.y + j, M);
                    A[x][y] -= damage / 2;
                    touched[x][y] = k;
                }
            }
        }
        A[strong.x][strong.y] -= damage;
        A[weak.x][weak.y] = damage;
        fired[weak.x][weak.y] = touched[weak.x][weak.y] = touched[strong.x][strong.y] = k;
        for (const Turret &t : all)
            if (touched[t.x][t.y] < k) A[t.x][t.y] += 1;
        all = standing();
    }
    int answer = 0;
    for (const Turret &t : all) answer = max(answer, t.power);
    printf("%d\n", answer);
    return 0;
}
