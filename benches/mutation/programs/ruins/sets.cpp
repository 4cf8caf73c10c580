// Keeps the board in one row, joins pieces into disjoint sets, and sorts the options.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

typedef vector<int> Board;
int K, M, parent[25], wall[300], next_piece;

int root(int at) { return parent[at] == at ? at : root(parent[at]); }

vector<int> relics(const Board& b) {
    int members[25] = {};
    for (int at = 0; at < 25; at++) {
        parent[at] = at;
        if (at % 5 > 0 && b[at] == b[at - 1]) parent[at] = root(at - 1);
        if (at >= 5 && b[at] == b[at - 5]) parent[root(at)] = root(at - 5);
    }
    for (int at = 0; at < 25; at++) members[root(at)]++;
    vector<int> found;
    for (int c = 0; c < 5; c++)
        for (int at = 20 + c; at >= 0; at -= 5)
            if (members[root(at)] >= 3) found.push_back(at);
    return found;
}

Board turned(const Board& b, int angle, int c, int r) {
    Board out = b;
    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            int to = angle == 1 ? 5 * j - i : angle == 2 ? -5 * i - j : i - 5 * j;
            out[5 * r + c + to] = b[5 * (r + i) + c + j];
        }
    }
    return out;
}

int main() {
    Board b(25);
    scanf("%d %d", &K, &M);
    for (int& piece : b) scanf("%d", &piece);
    for (int i = 0; i < M; i++) scanf("%d", wall + i);
    for (int t = 1; t <= K; t++) {
        vector<vector<int>> options;
        for (int r = 1; r < 4; r++)
            for (int c = 1; c < 4; c++)
                for (int angle = 1; angle < 4; angle++)
                    options.push_back({-(int)relics(turned(b, angle, c, r)).size(), angle, c, r});
        sort(options.begin(), options.end());
        if (options[0][0] == 0) return 0;
        b = turned(b, options[0][1], options[0][2], options[0][3]);
        int before = next_piece;
        for (auto holes = relics(b); !holes.empty(); holes = relics(b))
            for (int at : holes) b[at] = wall[next_piece++];
        printf("%d ", next_piece - before);
    }
    return 0;
}
