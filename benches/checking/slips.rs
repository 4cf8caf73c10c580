//! Wrong programs, each written as an edit to a right one in `programs/`. None goes through the product's
//! own rules. The expected names and situations are model-labelled, from the edit alone.

pub struct Slip {
    pub program: &'static str,
    /// The mistakes that should be named or, for one outside the catalogue, the situation that it depends on.
    pub expected: &'static str,
    /// Each text, and what replaces it.
    pub edits: &'static [(&'static str, &'static str)],
}

const fn slip(
    program: &'static str,
    expected: &'static str,
    edits: &'static [(&'static str, &'static str)],
) -> Slip {
    Slip { program, expected, edits }
}

const CAPPED: (&str, &str) = ("low(1e9, 0,", "low(5001, -9999,");
const NEVER_STOPS: (&str, &str) = ("if (alive <= 1) break;", "");
const SPLASHES_ATTACKER: (&str, &str) = ("if (x == ax && y == ay) continue;", "");

#[rustfmt::skip]
pub const IN_CATALOGUE: &[Slip] = &[
    slip("castle.py", "sequential-shots", &[("targets.append(target)", "targets.append(target); board[target[0]][target[1]] = 0")]),
    slip("castle.py", "shared-target-counted-twice", &[("in set(targets)", "in targets")]),
    slip("castle.py", "board-not-restored", &[("[row[:] for row in start]", "start"), ("board = [[0] * m] + board[:-1]", "board.pop(); board.insert(0, [0] * m)")]),
    slip("castle.py", "board-not-restored", &[("[row[:] for row in start]", "start[:]")]),
    slip("castle.cpp", "columns-from-rows", &[("a < m", "a < n"), ("b < m", "b < n"), ("c < m; c++) best", "c < n; c++) best")]),
    slip("castle.py", "wrong-turn-count", &[("    for _ in range(n):", "    for _ in range(m):")]),
    slip("castle.py", "last-column-unused", &[("range(m), 3", "range(m - 1), 3")]),
    slip("castle.cpp", "tie-by-row", &[(" || (dist == near && enemies[i].c < enemies[pick].c)", "")]),
    slip("castle.cpp", "range-ignores-columns", &[("if (dist > d)", "if (n - enemies[i].r > d)")]),
    slip("castle.cpp", "range-capped-by-rows", &[("if (dist > d)", "if (dist > d || dist > n)")]),
    slip("castle.cpp", "range-off-by-one sequential-shots", &[("if (dist > d)", "if (dist >= d || enemies[i].dead)")]),
    slip("Castle.java", "tie-by-row", &[("{0, -1, 0}", "{0, 0, -1}"), ("{-1, 0, 1}", "{-1, 1, 0}")]),
    slip("Castle.java", "columns-from-rows", &[("col < m; col++", "col < n; col++")]),
    slip("Castle.java", "wrong-turn-count", &[("wall > 0", "wall > 1")]),
    slip("turret.py", "turns-counted-from-zero", &[("range(1, k + 1)", "range(k)")]),
    slip("turret.py", "adjacent-target-shelled", &[("if others is None", "if not others")]),
    slip("turret.py", "no-stop-at-one-turret", &[("len(alive) == 1", "False")]),
    slip("turret.py", "route-from-target", &[("laser((ar, ac), (tr, tc))", "laser((tr, tc), (ar, ac))")]),
    slip("turret.py", "splash-spares-line", &[("if p != (ar, ac)", "if p[0] != ar and p[1] != ac")]),
    slip("turret.py", "attacker-tie-break target-tie-break", &[("-p[1]))", "-p[0]))")]),
    slip("turret.py", "wrap-uses-wrong-side", &[("(c + dc) % m\n", "(c + dc) % n\n")]),
    slip("turret.cpp", "weakest-search-capped", &[CAPPED]),
    slip("turret.cpp", "no-stop-at-one-turret", &[NEVER_STOPS, ("if (!laser()) shell();", "if (alive > 1 && !laser()) shell();")]),
    slip("turret.cpp", "splash-hits-attacker", &[SPLASHES_ATTACKER]),
    slip("turret.cpp", "splash-hits-attacker", &[("if (x == ax && y == ay)", "if (tx + dx[k] == ax && ty + dy[k] == ay)")]),
    slip("turret.cpp", "splash-hits-attacker weakest-search-capped", &[SPLASHES_ATTACKER, CAPPED]),
    slip("turret.cpp", "long-route-shelled", &[("if (dist[tx][ty] < 0)", "if (dist[tx][ty] < 0 || dist[tx][ty] > 18)")]),
    slip("turret.cpp", "stale-hit-flags", &[("memset(used, 0, sizeof used);", "")]),
    slip("turret.cpp", "target-hit-before-route", &[("if (!laser()) shell();\n        hurt(tx, ty, A[ax][ay]);", "hurt(tx, ty, A[ax][ay]); if (!laser()) shell();")]),
    slip("turret.cpp", "target-tie-break", &[("rank = make_tuple(A[i][j], -when", "rank = make_tuple(A[i][j], when")]),
    slip("turret.cpp", "direction-order wrong-bonus", &[("{0, 1, 0, -1, 1", "{1, 0, -1, 0, 1"), ("{1, 0, -1, 0, 1, -1, 1", "{0, 1, 0, -1, 1, -1, 1"), ("+= N + M", "+= N + N")]),
    // A later parent overwrites the first, which is exactly the order up, left, down, right.
    slip("turret.cpp", "direction-order", &[("|| dist[nx][ny] >= 0) continue;", "|| (dist[nx][ny] >= 0 && dist[nx][ny] <= dist[x][y])) continue;")]),
    slip("turret.cpp", "bonus-before-stop", &[NEVER_STOPS, ("when[ax][ay] = t;", "when[ax][ay] = t; if (alive == 1) break;")]),
];

#[rustfmt::skip]
pub const OUTSIDE_CATALOGUE: &[Slip] = &[
    // Two archers' shots cancel out.
    slip("castle.cpp", "shared-target", &[("dead = true", "dead = !enemies[pick].dead")]),
    // The nearest so far starts too low.
    slip("castle.cpp", "long-shot", &[("near = 99", "near = 8"), ("(dist == near &&", "(pick >= 0 && dist == near &&")]),
    // Archers never stand side by side.
    slip("castle.cpp", "adjacent-archers", &[("b = a + 1", "b = a + 2"), ("c = b + 1", "c = b + 2")]),
    // Columns are counted from 1 in one place.
    slip("castle.cpp", "edge-archer", &[("int a = 0", "int a = 1")]),
    // A full list drops the rest.
    slip("castle.cpp", "crowded-board", &[("cin >> x && x)", "cin >> x && x && (int)start.size() < n * m * 3 / 4)")]),
    // A tie is taken for no target.
    slip("castle.py", "distance-tie", &[("    found.sort()\n", "    found.sort()\n    if len(found) > 1 and found[0][0] == found[1][0]:\n        return None\n")]),
    // The scan covers a square.
    slip("castle.py", "more-columns-than-rows", &[("        for c in range(m):", "        for c in range(min(n, m)):")]),
    // The game is lost when an enemy reaches the castle.
    slip("castle.py", "enemy-escapes", &[("        board = [[0]", "        if any(board[-1]):\n            break\n        board = [[0]")]),
    // One archer with nothing to shoot ends the volley.
    slip("castle.py", "idle-archer", &[("            if target:\n", "            if not target:\n                break\n            else:\n")]),
    // The top row is copied down and never cleared.
    slip("castle.py", "top-row-kill", &[("[[0] * m] + board", "[board[0][:]] + board")]),
    // The search cannot enter the top row.
    slip("Castle.java", "top-row-kill", &[("if (r < 0 ||", "if (r <= 0 ||")]),
    // The wall row is taken from M.
    slip("Castle.java", "more-rows-than-columns", &[("int wall = n;", "int wall = Math.min(n, m);")]),
    // A shell splashes four neighbours.
    slip("turret.cpp", "splash-hit", &[("k < 8", "k < 4")]),
    // The splash does full damage.
    slip("turret.cpp", "splash-hit", &[("hurt(x, y, A[ax][ay] / 2)", "hurt(x, y, A[ax][ay])")]),
    // Powers go negative, and the laser passes through those.
    slip("turret.cpp", "turret-breaks", &[("max(0, A[x][y] - damage)", "A[x][y] - damage")]),
    // Repairs stop at 5,000.
    slip("turret.cpp", "power-over-5000", &[("&& !used[i][j])", "&& !used[i][j] && A[i][j] < 5000)")]),
    // The turn is kept in a char.
    slip("turret.cpp", "long-game", &[("when[ax][ay] = t;", "when[ax][ay] = t; if ((char)t < 0) break;")]),
    // Turrets on the route are not marked as hit.
    slip("turret.cpp", "laser-graze", &[("hurt(p.first, p.second, A[ax][ay] / 2);", "hurt(p.first, p.second, A[ax][ay] / 2), used[p.first][p.second] = false;")]),
    // Of equal routes, the one through stronger turrets wins.
    slip("turret.cpp", "route-tie", &[("            if (A[nx][ny] == 0 ||", "            if (dist[nx][ny] == dist[x][y] + 1 && A[x][y] > A[from[nx][ny].first][from[nx][ny].second]) from[nx][ny] = {x, y};\n            if (A[nx][ny] == 0 ||")]),
    // The answer is read from a square.
    slip("turret.cpp", "more-rows-than-columns", &[("i < N * M; i++) answer", "i < M * M; i++) answer")]),
    // Only the left and top edges wrap for the laser.
    slip("turret.py", "wrapped-route", &[("            if (nr, nc) in seen or", "            if r + dr == n or c + dc == m or (nr, nc) in seen or")]),
    // The splash is clamped at the edge.
    slip("turret.py", "splash-across-edge", &[("((tr + dr) % n, (tc + dc) % m)", "(min(max(tr + dr, 0), n - 1), min(max(tc + dc, 0), m - 1))")]),
    // The target is repaired after a shell.
    slip("turret.py", "shell", &[("        others = [p for p", "        power[tr][tc] += 1\n        others = [p for p")]),
    // The position is compared before the last turn fired.
    slip("turret.py", "recency-tie", &[("-last[p[0]][p[1]], -(p[0] + p[1])", "-(p[0] + p[1]), -last[p[0]][p[1]]")]),
    // Equal powers end the game.
    slip("turret.py", "all-equal", &[("if len(alive) == 1", "if len({power[r][c] for r, c in alive}) == 1")]),
    // The game stops at two turrets' last fight.
    slip("turret.py", "one-turret-left", &[("if len(alive) == 1", "if len(alive) <= 2")]),
    // The bonus is taken back after the attack.
    slip("turret.py", "second-turn", &[("    involved = ", "    if turn < k:\n        power[ar][ac] -= n + m\n    involved = ")]),
];
