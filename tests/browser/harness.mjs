// What the browser tests share. tests/cli/replay.rs runs them, with GRIDSIEGE and CHROMIUM set.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const PHONE = { width: 360, height: 740 };
export const PROJECTOR = { width: 1280, height: 720 };

const folder = mkdtempSync(join(tmpdir(), "gridsiege-browser-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const example = (game) => readFileSync(new URL(`../../examples/boards/${game}.txt`, import.meta.url), "utf8");
export const cellsOf = (input) => input.trim().split(/\s+/).slice(3).map(Number);
export const boardOf = (rows, cols, param, value) =>
  `${rows} ${cols} ${param}\n` +
  Array.from({ length: rows * cols }, (_, cell) => value(cell) + (cell % cols === cols - 1 ? "\n" : " ")).join("");
export const LONG_GAME = boardOf(10, 10, 1000, (cell) => (cell % 7 === 3 ? 0 : 1 + ((cell * 1237) % 5000)));

export function gridsiege(words, input) {
  const options = { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 };
  return execFileSync(process.env.GRIDSIEGE, [...words, "--lang", "en"], options);
}

export const traceOf = (game, input) => JSON.parse(gridsiege(["explain", game, "--json"], input));

/**
 * Shows a replay to `visit`, and fails on any error or on a request for anything but the page.
 * `within` is the HTML of a blog that has page.html in a frame.
 */
export async function onPage(words, input, visit, { hash = "", within, ...options } = {}) {
  const [file, blog] = [join(folder, "page.html"), join(folder, "blog.html")];
  gridsiege(["replay", ...words.split(" "), "--html", file], input);
  if (within) writeFileSync(blog, within);
  const addresses = [within ? blog : file, file].map((path) => pathToFileURL(path).href);
  const page = await browser.newPage({ viewport: PROJECTOR, offline: true, ...options });
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => addresses.includes(request.url().split("#")[0]) || complaints.push(request.url()));
  try {
    await page.goto(addresses[0] + hash);
    await visit(page);
  } finally {
    await page.close();
    assert.deepEqual(complaints, []);
  }
}

/** Boards are fitted after the layout, in the next frame. */
export async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** What a person sees in each cell: its number, or else whether a piece is drawn there. */
export function cellsShown(page, side = 0) {
  return page.locator(".board").nth(side).evaluate((board) => {
    const numbers = board.querySelector(".numbers").children;
    const pieces = [...board.querySelector(".pieces").children];
    return pieces.map((cell, index) => Number(numbers[index].textContent || cell.querySelectorAll(".piece").length));
  });
}

export const where = (page) =>
  page.evaluate(() => ["h3", "[aria-current=step]"].map((part) => document.querySelector(part).textContent).join(" "));
