// Terrain, facings, bodies, regions, streams and turning squares are drawn where the game has them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { boardOf, cellsShown, example, onPage, traceOf } from "./harness.mjs";

/** The first and the last column and row that each element covers, counted from 1. */
const spans = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements.map((element) => {
      const toBoard = element.ownerSVGElement.getScreenCTM().inverse().multiply(element.getScreenCTM());
      const { x, y, width, height } = element.getBBox();
      const [one, other] = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)].map((at) => at.matrixTransform(toBoard));
      const ends = ["x", "y"].map((axis) => [Math.min(one[axis], other[axis]), Math.max(one[axis], other[axis])]);
      return ends.flatMap(([low, high]) => [Math.round(low / 60) + 1, Math.round(high / 60)]);
    }),
  );

test("the robot faces as the trace says, and leaves cleaned floor behind it", async () => {
  const { turns } = traceOf("vacuum", example("vacuum"));
  const room = example("vacuum").trim().split(/\s+/).slice(5).map((value) => ["dirt", "wall"][value]);
  let [row, col] = [3, 4];
  await onPage("vacuum", example("vacuum"), async (page) => {
    for (const { turn, facing, actors } of turns) {
      await page.evaluate((turn) => (location.hash = `#turn=${turn}&step=9`), turn);
      await page.locator("h3", { hasText: new RegExp(`^Turn ${turn}$`) }).waitFor();
      assert.equal(await page.$eval(".actors .facing", (robot) => robot.style.rotate), `${90 * facing}deg`);
      const drawn = await page.$$eval(".pieces use", (uses) => uses.map((use) => use.getAttribute("class")));
      room[(row - 1) * 7 + col - 1] = "shine";
      [row, col] = actors[0].cell;
      assert.deepEqual(drawn, room);
    }
  });
});

test("each union has an outline of its own", async () => {
  const [{ unions }] = traceOf("population", example("population")).turns;
  const spanOf = (cells) => [1, 0].flatMap((axis) => [Math.min, Math.max].map((end) => end(...cells.map((cell) => cell[axis]))));
  const visit = async (page) => assert.deepEqual(await spans(page, ".board .region .line"), unions.map(spanOf));
  await onPage("population", example("population"), visit, { hash: "#turn=1&step=1" });
});

test("a board that changes all over is wound there and back, with both winds drawn", async () => {
  const input = boardOf(20, 20, 2, (cell) => ([100, 120].includes(cell) ? -1 : (cell * cell * 37) % 1001));
  const boards = traceOf("dust", input).turns.map(({ board }) => board.flat().map((value) => Math.max(value, 0)));
  const visit = async (page) => {
    assert.deepEqual(await cellsShown(page), boards[1]);
    // An arrowhead for each step round the two loops.
    assert.equal(await page.locator(".board .stream .head").count(), 2 * (19 + 5) + 2 * (19 + 13));
    await page.fill("#slider", "2");
    assert.deepEqual(await cellsShown(page), boards[0]);
  };
  await onPage("dust", input, visit, { hash: "#turn=2&step=2" });
});

test("a knight covers its rectangle", async () => {
  await onPage("knights", "4 2 1\n0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 2\n1 1 3 2 5\n2 3 1 2 5\n1 2\n", async (page) => {
    assert.deepEqual(await spans(page, ".board .hull"), [[1, 2, 1, 3], [3, 4, 2, 2]]);
  });
});

test("the square that turns is framed, and what is in it swings round", async () => {
  await onPage("maze", "4 1 1\n0 0 0 0\n0 0 0 0\n0 0 5 0\n0 0 0 0\n4 4\n2 2\n", async (page) => {
    const swinging = await page.evaluate(() => {
      for (let step = 0; step < 9 && !document.querySelector(".board .turn .tag"); step++) document.querySelector("#next").click();
      return document.querySelector(".board .pieces").getAnimations({ subtree: true }).length;
    });
    assert.deepEqual(await spans(page, ".board .turn .line"), [[2, 4, 1, 3]]);
    assert.equal(swinging, 9);
  });
});
