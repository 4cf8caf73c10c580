// Keeps a list of golems and only their centres on the board, and searches from golem to golem.
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

struct Golem { int r, c, exit_r, exit_c; };
int R, C, K, centre[76][74];
vector<Golem> golems;

bool fits(int r, int c) {
    if (r >= R || c <= 1 || c >= C) return false;
    for (int i = -2; i <= 2; i++)
        for (int j = abs(i) - 2; j <= 2 - abs(i); j++)
            if (centre[r + i + 3][c + j + 1] > 0) return false;
    return true;
}

int lowest(int id, vector<bool>& seen) {
    if (id == 0 || seen[id - 1]) return 0;
    seen[id - 1] = true;
    Golem g = golems[id - 1];
    int best = g.r + 1;
    for (int i = -2; i <= 2; i++) {
        for (int j = abs(i) - 2; j <= 2 - abs(i); j++) {
            int row = lowest(centre[g.r + g.exit_r + i + 3][g.c + g.exit_c + j + 1], seen);
            if (row > best) best = row;
        }
    }
    return best;
}

int main() {
    scanf("%d %d %d", &R, &C, &K);
    int sum = 0;
    while (K--) {
        int c, d;
        scanf("%d %d", &c, &d);
        Golem g = {-1, c, d % 2 == 0 ? d - 1 : 0, d % 2 == 1 ? 2 - d : 0};
        while (true) {
            if (fits(g.r + 1, g.c)) g.r++;
            else if (fits(g.r, g.c - 1) && fits(g.r + 1, g.c - 1)) g = {g.r + 1, g.c - 1, -g.exit_c, g.exit_r};
            else if (fits(g.r, g.c + 1) && fits(g.r + 1, g.c + 1)) g = {g.r + 1, g.c + 1, g.exit_c, -g.exit_r};
            else break;
        }
        if (g.r < 2) {
            for (Golem old : golems) centre[old.r + 3][old.c + 1] = 0;
            golems.clear();
            continue;
        }
        golems.push_back(g);
        centre[g.r + 3][g.c + 1] = golems.size();
        vector<bool> seen(golems.size(), false);
        sum += lowest(golems.size(), seen);
    }
    printf("%d\n", sum);
    return 0;
}
