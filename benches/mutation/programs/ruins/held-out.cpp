// A board that is a value, with a formula for each angle and a stack for the search.
#include <cstdio>
#include <utility>
#include <vector>
using namespace std;

struct Site {
    int cell[5][5];

    Site rotated(int y, int x, int degrees) const {
        Site next = *this;
        for (int i = 0; i <= 2; i++) {
            for (int j = 0; j <= 2; j++) {
                if (degrees == 90) next.cell[y + i][x + j] = cell[y + 2 - j][x + i];
                else if (degrees == 180) next.cell[y + i][x + j] = cell[y + 2 - i][x + 2 - j];
                else next.cell[y + i][x + j] = cell[y + j][x + 2 - i];
            }
        }
        return next;
    }

    int dig() {
        int taken = 0;
        for (int at = 0; at < 25; at++) {
            int kind = cell[at / 5][at % 5];
            if (kind == 0) continue;
            vector<pair<int, int>> open = {{at / 5, at % 5}}, members;
            while (!open.empty()) {
                int y = open.back().first, x = open.back().second;
                open.pop_back();
                if (!(0 <= y && y < 5 && 0 <= x && x < 5) || cell[y][x] != kind) continue;
                cell[y][x] = 0;
                members.push_back({y, x});
                for (int d = -1; d <= 1; d += 2) open.push_back({y + d, x}), open.push_back({y, x + d});
            }
            if (members.size() >= 3) taken += members.size();
            else for (auto& one : members) cell[one.first][one.second] = kind;
        }
        return taken;
    }
};

int main() {
    int K, M;
    scanf("%d %d", &K, &M);
    Site site;
    for (auto& row : site.cell)
        for (int& piece : row) scanf("%d", &piece);
    vector<int> wall(M);
    for (int i = M - 1; i >= 0; i--) scanf("%d", &wall[i]);
    for (; K > 0; K--) {
        Site chosen = site;
        int gained = 1, total = 0;
        for (int degrees = 270; degrees >= 90; degrees -= 90) {
            for (int x = 2; x >= 0; x--) {
                for (int y = 2; y >= 0; y--) {
                    Site option = site.rotated(y, x, degrees);
                    int value = option.dig();
                    if (value >= gained) gained = value, chosen = option;
                }
            }
        }
        if (gained < 3) break;
        for (site = chosen; gained != 0; gained = site.dig()) {
            total += gained;
            for (int x = 0; x < 5; x++)
                for (int y = 4; y >= 0; y--)
                    if (site.cell[y][x] == 0) site.cell[y][x] = wall.back(), wall.pop_back();
        }
        printf("%d ", total);
    }
    printf("\n");
    return 0;
}
