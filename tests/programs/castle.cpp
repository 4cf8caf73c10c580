// A right program.
#include <bits/stdc++.h>
using namespace std;
using Enemies = set<pair<int, int>>;  // (column, row), so the leftmost comes first

int n, m, d;

int play(Enemies enemies, array<int, 3> archers) {
    int kills = 0;
    for (int wall = n; wall > 0; wall--) {
        vector<pair<int, int>> targets;
        for (int archer : archers) {
            int nearest = INT_MAX;
            pair<int, int> target{-1, -1};
            for (auto enemy : enemies) {
                int col = enemy.first, row = enemy.second;
                int dist = wall - row + abs(col - archer);
                if (row < wall && dist <= d && dist < nearest) nearest = dist, target = enemy;
            }
            targets.push_back(target);
        }
        for (auto target : targets) kills += enemies.erase(target);
    }
    return kills;
}

int main() {
    cin >> n >> m >> d;
    Enemies enemies;
    for (int cell = 0, enemy; cell < n * m && cin >> enemy; cell++) {
        if (enemy) enemies.emplace(cell % m, cell / m);
    }
    int best = 0;
    for (int a = 0; a < m; a++) {
        for (int b = a + 1; b < m; b++) {
            for (int c = b + 1; c < m; c++) best = max(best, play(enemies, {a, b, c}));
        }
    }
    cout << best << '\n';
}
