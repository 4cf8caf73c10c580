// Compiles C and C++, and tries again where Clang refuses what GCC would take. No learner's code runs here.

import { supplied } from "../offline.js";

import { compileAndLink } from "./clang.js";

const CLASH = /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/g;
const CPP20 = /C\+\+20|error: .*'(ranges|views|contains|span|popcount|ssize|erase_if|starts_with|ends_with|concept)'/;

/**
 * @param {string} text
 * @returns {string} line for line
 */
const inClangsWords = (text) =>
  text.replace(/\b__(gcd|lg)\b/g, "gridsiege_$1").replace(/^main\s*\(/m, "int $&");

/**
 * Clang fills an array of a variable size only from `{}`.
 * @param {string} text
 * @param {string} error
 * @returns {string}
 */
const withEmptyBraces = (text, error) =>
  error.includes("variable-sized object")
    ? text.replace(/(\]\s*=?\s*)\{[{ ]*(?:0|false)(?: *,? *\})+/g, (all, start, at) => {
        // `int a[] = {0}` has one element, and the last brace may close a block.
        const isBalanced = all.split("{").length === all.split("}").length;
        return isBalanced && text[at - 1] !== "[" ? `${start}{}` : all;
      })
    : text;

/**
 * @param {{ text: string, isC: boolean, memoryMb: number }} program
 * @returns {Promise<Compiled>}
 */
async function compile(program) {
  if (program.isC) return compileAndLink(program, "gnu++17", [], supplied);
  let text = inClangsWords(program.text);
  /** @type {(way: Parameters<typeof compileAndLink>[1], renamed?: string[]) => Promise<Compiled>} */
  const attempt = (way, renamed = []) => compileAndLink({ ...program, text }, way, renamed, supplied);
  let built = await attempt("precompiled");
  const mended = withEmptyBraces(text, built.error ?? "");
  if (mended !== text) {
    text = mended;
    built = await attempt("precompiled");
  }
  // The precompiled header brings in names that a program with fewer headers is free to use.
  const clashes = (/** @type {Compiled} */ { error = "" }) => Array.from(error.matchAll(CLASH), (it) => it[1] ?? it[2]);
  if (built.error && !text.includes("bits/stdc++.h") && built.error.includes("/usr/include")) {
    const plain = await attempt("gnu++17");
    const renamed = [...new Set([...clashes(plain), ...clashes(built)])];
    if (clashes(plain).length === 0) built = plain;
    else {
      const mended = await attempt("precompiled", renamed);
      built = mended.error ? plain : { ...mended, renamed: [...new Set(clashes(plain))] };
    }
  }
  if (built.error && CPP20.test(built.error)) {
    const newer = await attempt("gnu++20");
    if (!newer.error) return { ...newer, needsNewerStandard: true };
  }
  return built;
}

onmessage = async ({ data: { files, program } }) => {
  Object.assign(supplied, files);
  postMessage(await compile(program).catch((error) => ({ failure: String(error) })));
};
