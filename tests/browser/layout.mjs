// The page fits the screen that it is on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { LONG_GAME, PHONE, PROJECTOR, boardOf, example, onPage, resize } from "./harness.mjs";

const SMALLEST = { width: 320, height: 640 };
const LAPTOP = { width: 1366, height: 650 };
const FULL_CASTLE = boardOf(15, 15, 10, (cell) => cell % 2);

/** Thirty Santas about the largest board. */
const CROWD =
  "50 20 30 7 3\n25 25\n" +
  Array.from({ length: 30 }, (_, santa) => `${santa + 1} ${1 + ((santa * 17) % 50)} ${1 + ((santa * santa * 7) % 50)}\n`).join("");

/** Those of the elements that are cut off by a box around them, by the screen, or by the footer. */
const outOfSight = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements
      .filter((element) => {
        const boxes = [new DOMRect(0, 0, innerWidth, document.querySelector("footer").getBoundingClientRect().top)];
        for (let box = element.parentElement; box; box = box.parentElement) {
          if (getComputedStyle(box).overflow !== "visible" && box.clientWidth) boxes.push(box.getBoundingClientRect());
        }
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return boxes.some((box) => Math.max(box.left - left, right - box.right, box.top - top, bottom - box.bottom) > 1);
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );

/** In pixels. */
const smallestType = (page, selector) =>
  page.$$eval(selector, (texts) =>
    Math.min(...texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)),
  );

test("the largest judge's boards fit a phone and a projector", async () => {
  const pages = [["turret", LONG_GAME], ["castle", FULL_CASTLE], ["castle --mistake tie-rightmost --archers 1,8,9", FULL_CASTLE]];
  for (const [words, input] of pages) {
    await onPage(words, input, async (page) => {
      for (const viewport of [PHONE, PROJECTOR]) {
        await resize(page, viewport);
        assert.deepEqual(await outOfSight(page, ".sheet"), [], `${words} at ${viewport.width}`);
        const play = await page.locator("#play").boundingBox();
        assert.ok(play.y + play.height <= viewport.height);
      }
    });
  }
});

test("both boards of a mistake, and what each says, are on one screen", async () => {
  const screens = [[844, 390], [760, 480], [667, 375], [390, 720], [768, 1024], [1366, 650]];
  for (const words of ["turret --mistake direction-order", "turret --mistake weakest-search-capped", "castle --mistake tie-rightmost"]) {
    await onPage(words, "", async (page) => {
      for (const [width, height] of screens) {
        await resize(page, { width, height });
        assert.deepEqual(await outOfSight(page, ".sheet, .now p:nth-child(1 of :not(.muted))"), [], `${words} at ${width}`);
        assert.ok((await page.locator(".board").last().boundingBox()).height > 110, `${words} at ${width}`);
      }
    });
  }
});

test("two boards of ten by ten can be read on a laptop", async () => {
  const visit = async (page) => {
    assert.deepEqual(await outOfSight(page, ".sheet"), []);
    assert.ok((await smallestType(page, ".board .number text")) >= 11);
  };
  await onPage("turret --mistake direction-order --turns 1..3", LONG_GAME, visit, { viewport: LAPTOP });
});

test("on the narrowest phone nothing is cut off, and every button can be touched", async () => {
  for (const [words, input] of [["turret --turns 998..1000", LONG_GAME], ["castle", FULL_CASTLE], ["shark", example("shark")]]) {
    const visit = async (page) => {
      assert.deepEqual(await outOfSight(page, "h1, .sheet, .cols span, .rows span"), [], words);
      assert.deepEqual(await page.$$eval("html, #counter", (all) => all.filter((one) => one.scrollWidth > one.clientWidth).length), 0);
      const sides = await page.$$eval("button:not([hidden]), select", (all) => all.flatMap((one) => [one.offsetWidth, one.offsetHeight]));
      assert.ok(Math.min(...sides) >= 40, `${words}: ${sides}`);
    };
    await onPage(words, input, visit, { viewport: SMALLEST, hash: "#turn=999" });
  }
});

test("a board too large to read follows the action, and can be seen whole", async () => {
  const visit = async (page) => {
    for (let step = 0; step < 4; step++) {
      await page.keyboard.press("Shift+ArrowRight");
      await page.$eval(".window", (box) => box.scrollTo(0, 0));
      await page.click(".steps button");
      assert.equal(await page.locator(".board .focus .figure").count(), 1);
      assert.deepEqual(await outOfSight(page, ".board .focus .figure"), [], `step ${step}`);
    }
    assert.ok((await smallestType(page, ".board .label text")) >= 11);
    await page.click(".zoom");
    assert.deepEqual(await outOfSight(page, ".sheet"), []);
  };
  for (const viewport of [PHONE, LAPTOP]) await onPage("rudolph", CROWD, visit, { viewport, reducedMotion: "reduce" });
});

test("a blog stays where it is, even if its frame is a sandbox", async () => {
  for (const sandbox of ["", 'sandbox="allow-scripts"']) {
    const within = `<div style="height: 5000px"></div><iframe ${sandbox} src="page.html#turn=2" width="400" height="500"></iframe>`;
    const visit = async (page) => {
      const [, frame] = page.frames();
      await frame.evaluate(() => ["#next", "#next-turn", "#theme"].forEach((button) => document.querySelector(button).click()));
      assert.equal(await frame.textContent("#counter b"), "Turn 3");
      assert.equal(await page.evaluate(() => scrollY), 0);
    };
    await onPage("rudolph", CROWD, visit, { within, reducedMotion: "reduce" });
  }
});
