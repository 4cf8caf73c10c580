// Searches with a priority queue, so that the first fish out of it is the meal.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Place {
    int time, y, x;
    bool operator<(const Place &other) const {
        if (time != other.time) return time > other.time;
        if (y != other.y) return y > other.y;
        return x > other.x;
    }
};

int N, space[21][21];
bool visited[21][21];
const int dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};

int main() {
    scanf("%d", &N);
    priority_queue<Place> pq;
    for (int y = 1; y <= N; y++) {
        for (int x = 1; x <= N; x++) {
            scanf("%d", &space[y][x]);
            if (space[y][x] > 6) {
                space[y][x] -= 9;
                pq.push({0, y, x});
            }
        }
    }
    int level = 2, hunger = 2, answer = 0;
    while (!pq.empty()) {
        Place now = pq.top();
        pq.pop();
        if (space[now.y][now.x] >= 1 && space[now.y][now.x] <= level - 1) {
            space[now.y][now.x] = 0;
            answer = now.time;
            hunger--;
            if (hunger == 0 && level < 7) {
                level += 1;
                hunger = level;
            }
            memset(visited, false, sizeof visited);
            pq = priority_queue<Place>();
        }
        for (int i = 0; i < 4; i++) {
            int y = now.y + dy[i], x = now.x + dx[i];
            if (1 <= y && y <= N && 1 <= x && x <= N && !visited[y][x] && space[y][x] <= level) {
                visited[y][x] = true;
                pq.push({now.time + 1, y, x});
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}
