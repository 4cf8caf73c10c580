const [n, m, turns, ...power] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const last = power.map(() => 0);

const row = (cell) => Math.floor(cell / m);
const step = (cell, dr, dc) => ((row(cell) + dr + n) % n) * m + (((cell % m) + dc + m) % m);
const sum = (cell) => row(cell) + (cell % m);
const weaker = (a, b) => power[a] - power[b] || last[b] - last[a] || sum(b) - sum(a) || (b % m) - (a % m);

function grazed(attacker, target) {
  const from = new Map([[attacker, attacker]]);
  for (const cell of from.keys()) {
    for (const next of [step(cell, 0, 1), step(cell, 1, 0), step(cell, 0, -1), step(cell, -1, 0)]) {
      if (power[next] > 0 && !from.has(next)) from.set(next, cell);
    }
  }
  if (!from.has(target)) return [-1, 0, 1].flatMap((dr) => [-1, 0, 1].map((dc) => step(target, dr, dc)));
  const cells = [];
  for (let cell = target; cell !== attacker; cell = from.get(cell)) cells.push(cell);
  return cells;
}

for (let turn = 1; turn <= turns; turn++) {
  const alive = [...power.keys()].filter((cell) => power[cell] > 0).sort(weaker);
  if (alive.length === 1) break;
  const attacker = alive.shift();
  const target = alive.pop();
  power[attacker] += n + m;
  last[attacker] = turn;
  const others = grazed(attacker, target);
  power[target] -= power[attacker];
  for (const cell of alive) power[cell] += others.includes(cell) ? -Math.floor(power[attacker] / 2) : 1;
}
console.log(Math.max(...power));
