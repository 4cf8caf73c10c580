// A right program.
const input = require("fs").readFileSync("/dev/stdin", "utf8");
const [n, m, d, ...cells] = input.trim().split(/\s+/).map(Number);

function aim(board, wall, archer) {
  let nearest = Infinity;
  let target = -1;
  for (let col = 0; col < m; col++) {
    for (let row = 0; row < wall; row++) {
      const dist = wall - row + Math.abs(col - archer);
      if (board[row * m + col] && dist <= d && dist < nearest) {
        nearest = dist;
        target = row * m + col;
      }
    }
  }
  return target;
}

function play(archers) {
  const board = [...cells];
  let kills = 0;
  for (let wall = n; wall > 0; wall--) {
    for (const target of archers.map((archer) => aim(board, wall, archer))) {
      if (board[target]) {
        board[target] = 0;
        kills++;
      }
    }
  }
  return kills;
}

let best = 0;
for (let a = 0; a < m; a++) {
  for (let b = a + 1; b < m; b++) {
    for (let c = b + 1; c < m; c++) best = Math.max(best, play([a, b, c]));
  }
}
console.log(best);
