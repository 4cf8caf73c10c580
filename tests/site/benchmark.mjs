// The figures of docs/web.md: `node tests/site/benchmark.mjs [size] [speed] [agreement [PATTERN]]`, after scripts/site.

import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";

import { check, commandLine, inRepository, open, read, requests, stop } from "./harness.mjs";

const words = process.argv.slice(2);
const wants = (part) => words.length === 0 || words.includes(part);
const summary = ({ verdict, diagnosis }) => [verdict, ...(diagnosis?.mistakes.map(({ id }) => id) ?? [])].join(" ");

/** The wrong programs of the checking benchmark. Its Rust literals read as JSON. */
const slips = Array.from(read("benches/checking/slips.rs").matchAll(/^ {4}slip\("(\w+)(\.py|\.cpp)", "(.*?)", &(\[.*\])\),$/gm), ([, game, extension, label, edits]) => {
  const constants = read("benches/checking/slips.rs").matchAll(/^const (\w+): \(&str, &str\) = (.*);$/gm);
  const literals = [...constants].reduce((text, [, name, pair]) => text.replace(name, pair), edits).match(/"(\\.|[^"\\])*"/g).map((it) => JSON.parse(it));
  let text = read(`benches/checking/programs/${game}${extension}`);
  while (literals.length > 0) text = text.split(literals.shift()).join(literals.shift());
  return { game, name: `${label.replaceAll(" ", "+")}${extension}`, text };
});

/** Those that are files, named after their game or in a folder that is. */
function programsIn(folder) {
  const paths = readdirSync(inRepository(folder), { recursive: true }).filter((path) => /^\w+(\/[\w-]+)?\.(py|cpp|js)$/.test(path));
  return paths.map((path) => ({ game: path.split(/[/.]/)[0].replace("wrong", "castle"), name: basename(path), text: read(`${folder}/${path}`) }));
}

const page = await open("game=turret&lang=en");
let misses = 0;

function report(what, figure, isMet) {
  console.log(`${isMet ? "ok  " : "MISS"} ${what}: ${figure}`);
  misses += !isMet;
}

if (wants("size")) {
  const bytes = requests.reduce((sum, path) => sum + gzipSync(readFileSync(inRepository(`site${path}`))).length, 0);
  report("first screen, gzipped", `${(bytes / 1e6).toFixed(2)} MB`, bytes <= 1.5e6);
}

for (const [extension, limit] of wants("speed") ? [[".py", 10], [".cpp", 15]] : []) {
  const [warming, ...timed] = slips.filter(({ game, name }) => game === "turret" && name.endsWith(extension)).slice(0, 6);
  await check(page, warming.name, warming.text);
  const times = { page: [], commandLine: [] };
  for (const { name, text } of timed) {
    const start = performance.now();
    await check(page, name, text);
    const middle = performance.now();
    commandLine("turret", name, text);
    times.page.push((middle - start) / 1000);
    times.commandLine.push((performance.now() - middle) / 1000);
  }
  const shown = (list) => list.toSorted((a, b) => a - b).map((it) => it.toFixed(1)).join(" ");
  report(`wrong turret${extension}`, `${shown(times.page)} s; command line ${shown(times.commandLine)} s`, Math.max(...times.page) <= limit);
}

if (wants("agreement")) {
  const folders = ["examples/programs", "tests/programs", "tests/printing", "benches/checking/programs", "benches/mutation/programs"];
  const pattern = new RegExp(words[words.indexOf("agreement") + 1] ?? "");
  for (const { game, name, text } of [...slips, ...folders.flatMap(programsIn)].filter((it) => pattern.test(`${it.game}/${it.name}`))) {
    await page.select("#game", game);
    const { json, text: said } = await check(page, name, text);
    const [ours, theirs] = [json ? summary(json) : said, summary(commandLine(game, name, text))];
    report(`${game}/${name}`, ours === theirs ? ours : `${ours}; command line: ${theirs}`, ours === theirs);
  }
}

await stop();
process.exitCode = Number(misses > 0);
