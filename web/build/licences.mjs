// The licences of all that the site carries, as one text.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** @type {(folder: string) => string[]} */
const textsIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|unlicense)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8"));

/** @returns {[string, string[]][]} */
function packages() {
  return Object.entries(JSON.parse(readFileSync("package-lock.json", "utf8")).packages)
    .filter(([folder, entry]) => folder && !entry.dev && !entry.optional)
    .map(([folder, entry]) => [`${folder.split("node_modules/").at(-1)} ${entry.version} (${entry.license})`, textsIn(folder)]);
}

/** @returns {[string, string[]][]} */
function crates() {
  /** @type {(words: string) => string} */
  const cargo = (words) => execFileSync("cargo", `${words} --locked --no-default-features --features web`.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });
  const used = cargo("tree --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none").split("\n");
  /** @type {{ name: string, version: string, license: string, manifest_path: string }[]} */
  const known = JSON.parse(cargo("metadata --format-version 1 --filter-platform wasm32-unknown-unknown")).packages;
  return known
    .filter(({ name, version }) => used.some((line) => line.startsWith(`${name} v${version}`)))
    .map((it) => [`${it.name} ${it.version} (${it.license})`, textsIn(dirname(it.manifest_path))]);
}

/** @returns {string} */
export function licences() {
  // The runtimes' packages ship no licence files.
  /** @type {[string, string[]][]} */
  const runtimes = readdirSync("licenses").map((name) => [name.replace(/\.txt$/, ""), [readFileSync(join("licenses", name), "utf8")]]);
  const entry = (/** @type {[string, string[]]} */ [title, texts]) => [`${"=".repeat(79)}\n${title}`, ...texts].join("\n\n");
  return [...runtimes, ...crates(), ...packages()].map(entry).join("\n\n");
}
