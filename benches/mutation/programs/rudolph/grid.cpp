// Keeps the Santas on a grid that counts from 1, shoves by recursion, and notes when each wakes.
#include <cstdio>

int N, M, P, C, D, rr, rc;
int board[51][51], sr[31], sc[31], score[31], wakes[31];
bool out[31];
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int distance(int r, int c) { return (r - rr) * (r - rr) + (c - rc) * (c - rc); }

bool inside(int r, int c) { return r >= 1 && r <= N && c >= 1 && c <= N; }

void land(int id, int r, int c, int down, int right) {
    if (!inside(r, c)) {
        out[id] = true;
        return;
    }
    if (board[r][c] != 0) land(board[r][c], r + down, c + right, down, right);
    board[r][c] = id;
    sr[id] = r, sc[id] = c;
}

int main() {
    scanf("%d %d %d %d %d", &N, &M, &P, &C, &D);
    scanf("%d %d", &rr, &rc);
    for (int i = 0; i < P; i++) {
        int id = 0;
        scanf("%d", &id);
        scanf("%d %d", &sr[id], &sc[id]);
        board[sr[id]][sc[id]] = id;
    }
    for (int turn = 1; turn <= M; turn++) {
        int target = 0, best = 10000;
        for (int i = 1; i <= P; i++) {
            if (out[i]) continue;
            int d = distance(sr[i], sc[i]);
            if (d < best || (d == best && (sr[i] > sr[target] || (sr[i] == sr[target] && sc[i] > sc[target]))))
                target = i, best = d;
        }
        if (target == 0) break;
        int down = 0, right = 0;
        if (sr[target] > rr) down = 1;
        if (sr[target] < rr) down = -1;
        if (sc[target] > rc) right = 1;
        if (sc[target] < rc) right = -1;
        rr += down, rc += right;
        if (board[rr][rc] > 0) {
            board[rr][rc] = 0;
            score[target] += C;
            wakes[target] = turn + 2;
            land(target, rr + down * C, rc + right * C, down, right);
        }
        for (int i = 1; i <= P; i++) {
            if (out[i] || wakes[i] > turn) continue;
            int way = -1, least = distance(sr[i], sc[i]);
            for (int d = 0; d < 4; d++) {
                int r = sr[i] + dr[d], c = sc[i] + dc[d];
                if (inside(r, c) && board[r][c] == 0 && distance(r, c) < least) way = d, least = distance(r, c);
            }
            if (way == -1) continue;
            board[sr[i]][sc[i]] = 0;
            if (least == 0) {
                score[i] += D;
                wakes[i] = turn + 2;
                land(i, rr - dr[way] * D, rc - dc[way] * D, -dr[way], -dc[way]);
            } else {
                land(i, sr[i] + dr[way], sc[i] + dc[way], 0, 0);
            }
        }
        for (int i = 1; i <= P; i++)
            if (!out[i]) score[i]++;
    }
    for (int i = 1; i <= P; i++) printf("%d ", score[i]);
    return 0;
}
