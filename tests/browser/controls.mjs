// Getting about a replay, and what it remembers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { LONG_GAME, boardOf, cellsShown, example, onPage, traceOf, where } from "./harness.mjs";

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

test("the theme follows the system until it is switched, and then survives a reload", async () => {
  await onPage("castle", example("castle"), async (page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
    await page.click("#theme");
    assert.equal(await background(), light);
    await page.reload();
    assert.equal(await background(), light);
  });
});

test("a reload during play comes back to the step that was shown", async () => {
  await onPage("castle", example("castle"), async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("Space");
    await page.clock.runFor(4000);
    await page.reload();
    assert.equal(await where(page), "Turn 1 Archer C");
  });
});

test("Space plays after any control has been used", async () => {
  const uses = [
    (page) => page.focus("#speed").then(() => page.selectOption("#speed", "0.5")),
    (page) => page.click("#parting"),
    (page) => page.press("#parting", "Enter"),
    (page) => page.click("#slider"),
    (page) => page.click(".steps button"),
    (page) => page.click("#theme"),
  ];
  await onPage("turret --mistake splash-hits-attacker", example("turret"), async (page) => {
    for (const use of uses) {
      await use(page);
      for (const playing of ["true", "false"]) {
        await page.keyboard.press("Space");
        assert.equal(await page.getAttribute("#play", "aria-pressed"), playing, String(use));
      }
    }
  });
});

test("focus stays among the steps, from turn to turn and to the end", async () => {
  const visit = async (page) => {
    await page.focus("[aria-current=step]");
    for (const [key, step] of [["ArrowRight", "Attacker"], ["ArrowLeft", "Repair"], ["End", "Result"]]) {
      await page.keyboard.press(key);
      assert.equal(await page.textContent(":focus"), step);
    }
  };
  await onPage("turret", example("turret"), visit, { hash: "#turn=1&step=6" });
});

test("a parting that is not in the page is said to be so, and leads nowhere", async () => {
  await onPage("turret --mistake wrong-bonus --turns 5..8", boardOf(4, 5, 10, (cell) => 100 + cell), async (page) => {
    assert.match(await page.textContent("#parting"), /turn 1, .*not in this page/);
    assert.ok(await page.isDisabled("#parting"));
  });
});

test("nothing moves for those who ask for reduced motion", async () => {
  for (const game of ["castle", "shark", "rudolph", "2048"]) {
    await onPage(game, example(game), async (page) => {
      const movements = () =>
        page.evaluate(() => {
          const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
          press("Home");
          const counts = Array.from({ length: 6 }, () => {
            press("ArrowRight");
            return document.getAnimations().length;
          });
          return Math.max(...counts);
        });
      assert.ok((await movements()) > 1, game);
      await page.emulateMedia({ reducedMotion: "reduce" });
      assert.equal(await movements(), 0, game);
    });
  }
});
