// Drives the replay page in headless Chromium. tests/replay.rs runs it, with GRIDSIEGE and CHROMIUM set.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const PHONE = { width: 360, height: 740 };
const PROJECTOR = { width: 1280, height: 720 };

const folder = mkdtempSync(join(tmpdir(), "gridsiege-browser-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const example = (game) => readFileSync(new URL(`../../examples/boards/${game}.txt`, import.meta.url), "utf8");
const cellsOf = (input) => input.trim().split(/\s+/).slice(3).map(Number);
const boardOf = (rows, cols, param, value) =>
  `${rows} ${cols} ${param}\n` +
  Array.from({ length: rows * cols }, (_, cell) => value(cell) + (cell % cols === cols - 1 ? "\n" : " ")).join("");
const LONG_GAME = boardOf(10, 10, 1000, (cell) => (cell % 7 === 3 ? 0 : 1 + ((cell * 1237) % 5000)));

function gridsiege(words, input) {
  const options = { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 };
  return execFileSync(process.env.GRIDSIEGE, [...words, "--lang", "en"], options);
}

const traceOf = (game, input) => JSON.parse(gridsiege(["explain", game, "--json"], input));

/** Shows a replay to `visit`, and fails on any error or on a request for anything but the page. */
async function onPage(words, input, visit, { hash = "", ...options } = {}) {
  const file = join(folder, "page.html");
  gridsiege(["replay", ...words.split(" "), "--html", file], input);
  const address = pathToFileURL(file).href;
  const page = await browser.newPage({ viewport: PROJECTOR, offline: true, ...options });
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => request.url().startsWith(address) || complaints.push(request.url()));
  try {
    await page.goto(address + hash);
    await visit(page);
  } finally {
    await page.close();
    assert.deepEqual(complaints, []);
  }
}

/** What a person sees in each cell: its number, or else whether a piece is drawn there. */
function cellsShown(page, side = 0) {
  return page.locator(".board").nth(side).evaluate((board) => {
    const numbers = board.querySelector(".numbers").children;
    const pieces = [...board.querySelector(".pieces").children];
    return pieces.map((cell, index) => Number(numbers[index].textContent || cell.querySelectorAll(".piece").length));
  });
}

const where = (page) =>
  page.evaluate(() => ["h3", "[aria-current=step]"].map((part) => document.querySelector(part).textContent).join(" "));

for (const [game, steps] of [["castle", 5], ["turret", 6]]) {
  test(`stepping through ${game}, there and back, shows the trace and the sentences of explain`, async () => {
    const input = example(game);
    const [trace, text] = [traceOf(game, input), gridsiege(["explain", game], input)];
    const boards = [cellsOf(input), ...trace.turns.map((turn) => turn.board.flat())];
    await onPage(game, input, async (page) => {
      for (const board of boards.slice(1)) {
        for (let step = 0; step < steps; step++) {
          await page.keyboard.press("ArrowRight");
          const sentences = await page.locator(".now p").allTextContents();
          assert.ok(sentences.length > 0 && sentences.every((sentence) => text.includes(`${sentence}\n`)), sentences);
        }
        assert.deepEqual(await cellsShown(page), board);
      }
      assert.equal(await page.locator("figcaption b").first().textContent(), String(trace.answer));
      for (const board of boards.slice(0, -1).reverse()) {
        await page.click("#previous-turn");
        await page.click("#previous");
        assert.deepEqual(await cellsShown(page), board);
      }
    });
  });
}

test("the attacker, the target and the laser are drawn where the trace has them", async () => {
  const [turn] = traceOf("turret", example("turret")).turns;
  const visit = async (page) => {
    const marked = (mark) =>
      page.$$eval(`.pieces > .${mark}`, (cells) => cells.map((cell) => [...cell.parentNode.children].indexOf(cell)));
    const indexes = (cells) => cells.map(([row, col]) => (row - 1) * 5 + col - 1).sort((a, b) => a - b);
    assert.deepEqual(await marked("actor"), indexes([turn.attacker]));
    assert.deepEqual(await marked("target"), indexes([turn.target]));
    assert.deepEqual(await marked("grazed"), indexes(turn.grazed));
    // It crosses one edge, so it is drawn in two pieces.
    assert.equal((await page.getAttribute(".beam .line", "d")).match(/M/g).length, 2);
  };
  await onPage("turret", example("turret"), visit, { hash: "#turn=1&step=4" });
});

test("a long game can be scrubbed, and jumped through by its chart", async () => {
  const { turns } = traceOf("turret", LONG_GAME);
  assert.equal(turns.length, 1000);
  await onPage("turret", LONG_GAME, async (page) => {
    for (const turn of [1000, 1, 617, 616, 40]) {
      await page.fill("#slider", String(turn * 6));
      assert.deepEqual(await cellsShown(page), turns[turn - 1].board.flat());
    }
    await page.locator(".plot").first().click();
    const turn = Number((await where(page)).split(" ")[1]);
    assert.ok(Math.abs(turn - 500) < 10, `turn ${turn}`);
    assert.deepEqual(await cellsShown(page), turns[turn - 2].board.flat());
  });
});

test("the address names the frame, even in a page of some turns", async () => {
  const visit = async (page) => {
    assert.equal(await where(page), "Turn 3 Target");
    assert.deepEqual(await cellsShown(page), traceOf("turret", example("turret")).turns[1].board.flat());
    await page.click("#next");
    await page.waitForURL(/#turn=3&step=3$/);
    await page.evaluate(() => (location.hash = "#turn=99"));
    await page.getByText("The game goes on after turn 3.").waitFor();
  };
  await onPage("turret --turns 2..3", example("turret"), visit, { hash: "#turn=3&step=2" });
});

test("it plays at the chosen speed, pauses, and stops at the end", async () => {
  await onPage("castle", example("castle"), async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("Space");
    await page.clock.runFor(2000);
    assert.equal(await where(page), "Turn 1 Archer B");
    await page.click("#play");
    await page.clock.runFor(9000);
    assert.equal(await where(page), "Turn 1 Archer B");
    await page.selectOption("#speed", "16");
    await page.click("#play");
    await page.clock.runFor(4000);
    assert.equal(await where(page), "End Result");
    assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
  });
});

test("two boards open where they part, and show the cell that differs", async () => {
  await onPage("turret --mistake splash-hits-attacker", example("turret"), async (page) => {
    assert.equal(await where(page), "Turn 2 Damage");
    const [right, mistaken] = [await cellsShown(page, 0), await cellsShown(page, 1)];
    assert.deepEqual(right.flatMap((value, cell) => (value === mistaken[cell] ? [] : cell)), [3]);
    assert.equal(await page.locator(".board .unequal").count(), 2);
    await page.keyboard.press("Home");
    assert.equal(await page.locator(".board .unequal").count(), 0);
    await page.click("#parting");
    assert.equal(await where(page), "Turn 2 Damage");
  });
});

test("a game that is over waits while the other plays on", async () => {
  await onPage("turret --mistake no-stop-at-one-turret", boardOf(4, 4, 3, (cell) => [1, 2][cell] ?? 0), async (page) => {
    assert.match(await page.locator(".now").first().textContent(), /Only one turret is left/);
    await page.keyboard.press("End");
    assert.equal((await cellsShown(page, 0))[0], 9);
    assert.notEqual((await cellsShown(page, 1))[0], 9);
  });
});

test("the largest judge's boards fit a phone and a projector", async () => {
  const castle = boardOf(15, 15, 10, (cell) => cell % 2);
  const pages = [["turret", LONG_GAME], ["castle", castle], ["castle --mistake tie-rightmost --archers 1,8,9", castle]];
  for (const [words, input] of pages) {
    await onPage(words, input, async (page) => {
      for (const viewport of [PHONE, PROJECTOR]) {
        await page.setViewportSize(viewport);
        const spare = await page.$$eval("html, .stage", (boxes) =>
          boxes.map((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
        );
        assert.ok(spare.every(([across, down]) => across <= 0 && (down <= 0 || viewport === PHONE)), `${words}: ${spare}`);
        const play = await page.locator("#play").boundingBox();
        assert.ok(play.y + play.height <= viewport.height);
      }
    });
  }
});

test("the theme follows the system until it is switched", async () => {
  await onPage("castle", example("castle"), async (page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
    await page.click("#theme");
    assert.equal(await background(), light);
  });
});

test("nothing moves for those who ask for reduced motion", async () => {
  const visit = async (page) => {
    const moving = () =>
      page.$$eval("body *", (all) => all.filter((one) => getComputedStyle(one).animationName !== "none").length);
    await page.click("#next");
    assert.ok((await moving()) > 0);
    await page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await moving(), 0);
  };
  await onPage("castle", example("castle"), visit, { hash: "#turn=1&step=4" });
});
