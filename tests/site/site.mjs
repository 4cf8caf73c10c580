// The built site, end to end: `BROWSER=chromium node --test tests/site/site.mjs`, after scripts/site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import {
  LAPTOP, PHONE, browser, check, choose, commandLine, inRepository, open, press, read, requests, run, stop, textOf, visit,
} from "./harness.mjs";

after(stop);

const page = await open("game=castle&lang=en");
const firstScreen = [...requests];
const mistakesIn = ({ diagnosis }) => diagnosis?.mistakes.map(({ id }) => id) ?? [];
const code = () => textOf(page, ".cm-content");
const RIGHT_JS = read("tests/programs/castle.js");
const WRONG_JS = RIGHT_JS.replace("dist <= d", "dist < d");

test("the first screen needs at most 1.5 MB, and no runtime", () => {
  const sizes = firstScreen.map((path) => gzipSync(readFileSync(inRepository(`site${path}`))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 1_500_000, String(sizes));
  assert.ok(firstScreen.length > 3 && !firstScreen.some((path) => /pyodide|llvm/.test(path)));
});

test("every game has a statement, and solves and replays its example", async () => {
  const games = await page.$$eval("#game option", (options) => options.map(({ value, text }) => [value, text]));
  assert.equal(games.length, 12);
  for (const [game, title] of games.reverse()) {
    await page.select("#game", game);
    await page.waitForFunction((game) => location.search.includes(`game=${game}&`), {}, game);
    assert.equal(await textOf(page, "#rules h1"), title);
    await page.click("#own-tab");
    const answer = await page.$$eval("#rules pre", (blocks) => blocks.map((it) => it.textContent));
    const input = await page.$eval("#input", ({ value }) => value.trim());
    await press(page, "#solve", "#played");
    assert.equal(await textOf(page, "#played pre"), answer[answer.findIndex((it) => it.trim() === input) + 1].trim());
    assert.ok(await page.$("#played iframe"), game);
  }
});

test("the example gets the command line's report, a replay and a marked line, and spares the saved code", async () => {
  await choose(page, "mine.js", "// 내 코드");
  const { verdict, json } = await press(page, "#example");
  const expected = commandLine("castle", "wrong.py", read("examples/programs/wrong.py"));
  assert.deepEqual([verdict, json.counterexample, json.diagnosis], ["WA", expected.counterexample, expected.diagnosis]);
  const marked = await page.$$eval(".faulty", (lines) => lines.map((line) => Number(line.dataset.line)));
  assert.deepEqual(marked, expected.diagnosis.location.lines.toSorted((a, b) => a - b));
  assert.match(await page.$eval("#checked iframe", ({ srcdoc }) => srcdoc), /They part in turn/);
  await visit(page, "game=17135&lang=en");
  assert.equal(await code(), "// 내 코드");
});

test("Python reads its input in every usual way, and keeps nothing between runs", async () => {
  const ways = ["sys.stdin.readline()", "open(0).read()", "open('/dev/stdin').read()", "sys.stdin.buffer.read().decode()"];
  const program = `import functools, io, math, sys, threading
assert not hasattr(math, "seen")
math.seen = True
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
@functools.cache
def deep(n): return n and deep(n - 1) + 1
assert deep(5000) == 5000
way = sum(map(int, input().split())) % 4
sys.stdin.seek(0)
text = [${ways.map((way) => `lambda: ${way}`)}][way]()
sys.stdin = io.StringIO(text + (sys.stdin.read() if way == 0 else ""))
threading.Thread(target=lambda: exec(${JSON.stringify(read("tests/programs/castle.py"))}, {"__name__": "__main__"})).start()`;
  const { verdict, text } = await check(page, "ways.py", program);
  assert.equal(verdict, "AC", text);
});

test("JavaScript is judged, with or without JSPI", async () => {
  assert.equal((await check(page, "right.js", RIGHT_JS)).verdict, "AC");
  const suspended = await check(page, "wrong.js", WRONG_JS);
  assert.deepEqual(mistakesIn(suspended.json), ["range-off-by-one"]);
  await page.evaluate(() => delete WebAssembly.Suspending);
  const restarted = await check(page, "wrong.js", WRONG_JS);
  assert.deepEqual([restarted.json.diagnosis, restarted.json.runs], [suspended.json.diagnosis, suspended.json.runs]);
  await visit(page, "game=castle&lang=en");
});

test("JavaScript reads by readline, and its errors name their lines", async () => {
  const body = RIGHT_JS.replace(/const input = .*/, "const input = lines.join(' ');");
  const reader = `const lines = []; const rl = require("readline").createInterface({ input: process.stdin });`;
  const byEvents = `${reader} rl.on("line", (it) => lines.push(it)).on("close", () => {${body}; process.exit(); console.log(1); });`;
  const byLoop = `${reader} (async () => { for await (const it of rl) lines.push(it); ${body} })();`;
  for (const program of [byEvents, byLoop]) assert.equal((await run(page, "lines.js", program)).verdict, "AC");
  const [syntax, crash] = [await run(page, "a.js", "1;\nlet = = 2;"), await run(page, "b.js", "1;\n\n(async () => null.x)();")];
  assert.deepEqual([syntax.verdict, crash.verdict], ["CE", "RE"]);
  assert.match(syntax.text + crash.text, /a\.js:2.*SyntaxError.*TypeError.*b\.js:3/s);
});

test("C++ fetches its compiler only now, and takes GCC's habits", async () => {
  await choose(page, "right.cpp", read("tests/programs/castle.cpp"));
  assert.match(await textOf(page, "#notice"), /downloads the compiler \(\d+\.\d MB\)/);
  assert.ok(!requests.some((path) => path.includes("llvm")));
  assert.equal((await press(page, "#check")).verdict, "AC");
  const habits = `#include <bits/stdc++.h>
using namespace std;
main() { int n; cin >> n; int a[n] = {0}; try { if (n < 0) throw n; } catch (...) {} cout << "got " << __gcd(12, 18) << __lg(9) << a[0]; }`;
  assert.match((await run(page, "habits.cpp", habits)).text, /got 630/);
});

test("what may be the browser's fault is not blamed on the program", async () => {
  const programs = [
    ["long.cpp", `#include <cstdio>\nint main() { long a = 100000; printf("%ld", a * a); }`, /32 bits/],
    ["deep.js", "const deep = (n) => n && deep(n - 1) + 1; deep(1e6);", /recursion went deeper/],
    ["module.js", "require('child_process');", /browser does not have/],
  ];
  for (const [name, program, reason] of programs) {
    const { isDoubtful, text } = await run(page, name, program);
    assert.ok(isDoubtful && text.includes("Undecided"), text);
    assert.match(text, reason);
  }
  assert.equal((await run(page, "plain.js", "console.log(-1)")).isDoubtful, false);
});

test("endless, flooding and hungry programs end in a verdict", async () => {
  const programs = [
    ["endless.cpp", "int main() { for (volatile int i = 0;;) i = 1; }", "TLE"],
    ["flood.js", "for (;;) try { console.log('x'.repeat(99)); } catch {}", "OLE"],
    ["hungry.py", "a = [0] * (1 << 28)", "MLE"],
  ];
  for (const [name, program, verdict] of programs) assert.equal((await run(page, name, program)).verdict, verdict);
});

test("a check can be cancelled, and the next one works", async () => {
  await choose(page, "endless.js", "for (;;);");
  await page.click("#check");
  await page.waitForFunction(() => document.querySelector("#stage").textContent === "Judging");
  await page.click("#cancel");
  assert.ok(await page.$("#progress[hidden]"));
  assert.equal((await run(page, "right.js", RIGHT_JS)).verdict, "AC");
});

test("a program has no page, storage or network, and what it prints stays text", async () => {
  const program = `console.log("<img src=x id=injected>", origin, typeof document, typeof localStorage);
const ways = [() => indexedDB.open("a"), () => importScripts("${page.url()}&leak"), () => {
  const request = new XMLHttpRequest(); request.open("GET", "${page.url().replace("index.html", "leak")}", false); request.send();
}];
for (const way of ways) try { way(); console.log("reached"); } catch { console.log("refused"); }`;
  const before = requests.length;
  const { text } = await run(page, "curious.js", program);
  assert.match(text, /<img src=x id=injected> null undefined undefined(\nrefused){3}/);
  assert.equal(await page.$("#injected"), null);
  assert.deepEqual(requests.slice(before).filter((path) => path !== "/sandbox.html"), []);
});

test("Java is sent to the download, and a file in CP949 is read", async () => {
  assert.match((await check(page, "Main.java", "class Main {}")).text, /needs the download/);
  assert.ok(await page.$("#checked a[href]"));
  await choose(page, "old.js", Buffer.from("2f2f20b0f8b0ddc0da0d0a", "hex"));
  assert.equal(await code(), "// 공격자");
});

test("an input is shared as a link, and a bad one is explained", async () => {
  await page.click("#own-tab");
  const type = (text) => page.$eval("#input", (input, text) => (input.value = text), text);
  await type("3 3 1\n1 x 1");
  assert.match((await press(page, "#solve", "#played")).text, /input:2/);
  await type(read("examples/boards/castle.txt"));
  await page.click("#share");
  await page.waitForSelector("#shared:not(:empty)");
  const other = await browser.newPage();
  await other.goto((await page.evaluate(() => location.href)).replace("lang=en", "lang=ko"));
  await other.waitForSelector("#played iframe");
  assert.match(await textOf(other, "#played .report"), /정답\s*13/);
  await other.close();
});

test("it works by keyboard, switches theme and language, and fits a phone", async () => {
  await visit(page, "game=castle&lang=en");
  await choose(page, "wrong.js", WRONG_JS);
  await page.focus(".cm-content");
  for (const key of ["Escape", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForSelector("[data-verdict=WA]", { timeout: 120_000 });
  await page.setViewport(PHONE);
  const overflows = (selector) => page.$eval(selector, (it) => it.scrollWidth > it.clientWidth);
  for (const selector of ["html", "#code", "#panels"]) assert.equal(await overflows(selector), false, selector);
  await page.setViewport(LAPTOP);
  await page.focus("#result-tab");
  await page.keyboard.press("ArrowLeft");
  assert.ok(await page.$("#statement:not([hidden])"));
  await page.click("#theme");
  assert.equal(await page.$eval("html", (it) => getComputedStyle(it).colorScheme), "dark");
  await page.click("#lang");
  await page.waitForFunction(() => document.querySelector("#rules h1").textContent === "캐슬 디펜스");
});
