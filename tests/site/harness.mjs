// What the site's tests and its benchmark share. BROWSER is chromium or firefox-esr, or the path of either.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { serve } from "../../web/build/serve.mjs";

// Playwright drives only its own build of Firefox.
const puppeteer = createRequire(new URL("../../web/", import.meta.url))("puppeteer-core");

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const read = (path) => readFileSync(inRepository(path), "utf8");
export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 360, height: 740 };

const executablePath = execFileSync("which", [process.env.BROWSER ?? "chromium"], { encoding: "utf8" }).trim();
const isFirefox = executablePath.includes("firefox");
const folder = mkdtempSync(join(tmpdir(), "gridsiege-site-"));

/** The paths that the host has been asked for. */
export const requests = [];
export const server = await serve(inRepository("site"), 0, (path) => requests.push(path));

const options = { executablePath, defaultViewport: LAPTOP, protocolTimeout: 600_000 };
export const browser = await puppeteer.launch(
  isFirefox
    ? { ...options, browser: "firefox" }
    : {
        ...options,
        // Puppeteer's defaults turn off features that a user's browser has, such as a process for sandboxed frames.
        ignoreDefaultArgs: true,
        args: [
          ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"],
          ...["--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", `--user-data-dir=${folder}/profile`],
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
      },
);

export async function stop() {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

export async function visit(page, query) {
  await page.goto(`${server.address}index.html?${query}`);
  await page.waitForSelector("#editor:not([inert])");
  return page;
}

export const open = async (query) => visit(await browser.newPage(), query);
export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

export function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export async function choose(page, name, content) {
  await (await page.$("input[type=file]")).uploadFile(fileOf(name, content));
  await page.waitForFunction(
    (name) => document.querySelector("#name").textContent === name && !document.querySelector("#file").value,
    {},
    name,
  );
}

/** Presses a button, and gives what then appears in the panel. */
export async function press(page, button, panel = "#checked") {
  await page.$eval(panel, (element) => element.replaceChildren());
  await page.click(button);
  await page.waitForSelector(`${panel} > *`, { timeout: 500_000 });
  return page.$eval(`${panel} > *`, ({ dataset, textContent }) => ({
    verdict: dataset.verdict,
    isDoubtful: "doubtful" in dataset,
    json: JSON.parse(dataset.json ?? "null"),
    text: textContent,
  }));
}

export async function check(page, name, content) {
  await choose(page, name, content);
  return press(page, "#check");
}

/** One run, on the input that the page holds. */
export async function run(page, name, content) {
  await choose(page, name, content);
  await page.click("#own-tab");
  return press(page, "#run", "#played");
}

/** What the command line says of the same program. */
export function commandLine(game, name, content) {
  const program = process.env.GRIDSIEGE ?? inRepository("target/debug/gridsiege");
  try {
    return JSON.parse(execFileSync(program, ["check", game, fileOf(name, content), "--json", "--lang", "en"]));
  } catch (error) {
    if (error.status !== 1) throw error;
    return JSON.parse(error.stdout);
  }
}
