#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Enemy {
    int r, c;
    bool dead;
};
int n, m, d;
vector<Enemy> start;

int play(vector<int> archers) {
    vector<Enemy> enemies = start;
    int score = 0;
    while (!enemies.empty()) {
        for (int col : archers) {
            int pick = -1, near = 99;
            for (int i = 0; i < (int)enemies.size(); i++) {
                int dist = n - enemies[i].r + abs(enemies[i].c - col);
                if (dist > d) continue;
                if (dist < near || (dist == near && enemies[i].c < enemies[pick].c)) near = dist, pick = i;
            }
            if (pick >= 0) enemies[pick].dead = true;
        }
        vector<Enemy> left;
        for (Enemy e : enemies) {
            if (e.dead) score++;
            else if (e.r + 1 < n) left.push_back({e.r + 1, e.c, false});
        }
        enemies = left;
    }
    return score;
}

int main() {
    cin >> n >> m >> d;
    for (int r = 0; r < n; r++)
        for (int c = 0, x; c < m; c++)
            if (cin >> x && x) start.push_back({r, c, false});
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) best = max(best, play({a, b, c}));
    cout << best << '\n';
}
