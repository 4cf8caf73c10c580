// What is drawn agrees with the game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { boardOf, cellsOf, cellsShown, example, gridsiege, onPage, traceOf, where } from "./harness.mjs";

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

test("two boards open where they part, and show the cell that differs", async () => {
  await onPage("turret --mistake splash-hits-attacker", example("turret"), async (page) => {
    assert.equal(await where(page), "Turn 2 Damage");
    const [right, mistaken] = [await cellsShown(page, 0), await cellsShown(page, 1)];
    assert.deepEqual(right.flatMap((value, cell) => (value === mistaken[cell] ? [] : cell)), [3]);
    assert.equal(await page.locator(".board .mark-differs").count(), 2);
    await page.keyboard.press("Home");
    assert.equal(await page.locator(".board .mark-differs").count(), 0);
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

test("cells that differ are marked even while the two sides are at different steps", async () => {
  await onPage("castle --mistake move-before-shooting", "", async (page) => {
    assert.equal(await where(page), "Turn 1 Archer A");
    const [right, mistaken] = [await cellsShown(page, 0), await cellsShown(page, 1)];
    const differing = right.filter((value, cell) => value !== mistaken[cell]).length;
    assert.ok(differing > 0);
    assert.equal(await page.locator(".board .mark-differs").count(), 2 * differing);
  });
});

/** Each actor on the board: its kind, its label, and its cell counted from 0. */
const actorsShown = (page) =>
  page.$$eval(".actors .figure", (figures) =>
    figures.map((figure) => [figure.dataset.cast, figure.textContent, Number(figure.closest("[data-cell]").dataset.cell)]),
  );

test("the shark is drawn on each fish that it eats, and bears its size", async () => {
  const { turns } = traceOf("shark", example("shark"));
  await onPage("shark", example("shark"), async (page) => {
    for (const [index, { fish, size, board }] of [...turns.entries()].reverse()) {
      await page.fill("#slider", String(3 * (index + 1)));
      assert.deepEqual(await actorsShown(page), [["shark", String(size), (fish[0] - 1) * 5 + fish[1] - 1]]);
      assert.deepEqual(await cellsShown(page), board.flat());
    }
  });
});

test("Santas end with the scores of the answer, and are wound back to where they began", async () => {
  const input = "3 3 2 3 3\n2 2\n2 3 3\n1 1 2\n";
  await onPage("rudolph", input, async (page) => {
    await page.keyboard.press("End");
    assert.equal((await page.locator(".roster b").allTextContents()).join(" "), gridsiege(["solve", "rudolph"], input).trim());
    assert.equal(await page.locator(".roster li.gone").count(), 2);
    assert.deepEqual((await actorsShown(page)).map(([cast]) => cast), ["rudolph"]);
    await page.keyboard.press("Home");
    assert.deepEqual(await actorsShown(page), [["rudolph", "", 4], ["santa", "1", 1], ["santa", "2", 8]]);
  });
});

test("tiles slide as they were, and leave the board of the trace", async () => {
  const input = "2\n2 0\n2 0\n";
  const [{ board }] = traceOf("2048", input).turns;
  await onPage("2048", input, async (page) => {
    const sliding = await page.evaluate(() => {
      document.querySelector("#next").click();
      return [...document.querySelectorAll(".sliding")].map((tile) => tile.textContent);
    });
    assert.deepEqual(sliding, ["2", "2"]);
    await page.waitForFunction(() => !document.querySelector(".sliding"));
    assert.deepEqual(await cellsShown(page), board.flat());
    assert.equal(await page.locator(".board .mark-merged").count(), 1);
  });
});
