// Compiles C and C++, and tries again where Clang refuses what GCC would take. No learner's code runs here.

import { supplied } from "../offline.js";

import { compileAndLink } from "./clang.js";

const CLASH = /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/g;
const VARIABLE_SIZE = /^Main\.\w+:(\d+):(\d+): error: variable-sized object/gm;
const ZEROED = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[{\s]*(?:0|false)?(?:\s*,?\s*\})+/g;
const CPP20 = /C\+\+20|error: .*'(ranges|views|contains|span|popcount|ssize|erase_if|starts_with|ends_with|concept)'/;

/**
 * @param {string} text
 * @returns {string} line for line
 */
const inClangsWords = (text) =>
  text.replace(/\b__(gcd|lg)\b/g, "gridsiege_$1").replace(/^main\s*\(/m, "int $&");

/**
 * Clang refuses `int a[n] = {0}`. A second declarator clears the array instead.
 * @param {string} text
 * @param {string} error
 * @returns {string}
 */
function withArraysCleared(text, error) {
  const lines = text.split("\n");
  for (const [, line, column] of [...error.matchAll(VARIABLE_SIZE)].reverse()) {
    const at = Number(column) - 1;
    lines[Number(line) - 1] = lines[Number(line) - 1]?.replace(ZEROED, (all, name, sizes, start) =>
      start <= at && at < start + all.length
        ? `${name}${sizes}, *${name}_cleared = (__typeof__(${name}_cleared))__builtin_memset(${name}, 0, sizeof ${name})`
        : all,
    );
  }
  return lines.join("\n");
}

/**
 * @param {{ text: string, isC: boolean, memoryMb: number }} program
 * @returns {Promise<Compiled>}
 */
async function compile(program) {
  let text = program.isC ? program.text : inClangsWords(program.text);
  /** @type {(way: Parameters<typeof compileAndLink>[1], renamed?: string[]) => Promise<Compiled>} */
  const attempt = (way, renamed = []) => compileAndLink({ ...program, text }, way, renamed, supplied);
  let built = await attempt("precompiled");
  const mended = withArraysCleared(text, built.error ?? "");
  if (mended !== text) {
    text = mended;
    built = await attempt("precompiled");
  }
  if (program.isC) return built;
  // The precompiled header brings in names that a program with fewer headers is free to use.
  const clashes = (/** @type {Compiled} */ { error = "" }) => Array.from(error.matchAll(CLASH), (it) => it[1] ?? it[2]);
  if (built.error && !text.includes("bits/stdc++.h") && built.error.includes("/usr/include")) {
    const plain = await attempt("gnu++17");
    const renamed = [...new Set([...clashes(plain), ...clashes(built)])];
    if (clashes(plain).length === 0) built = plain;
    else {
      const apart = await attempt("precompiled", renamed);
      built = apart.error ? plain : { ...apart, renamed: [...new Set(clashes(plain))] };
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
