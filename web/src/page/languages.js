// Telling a program's language.

/** The first extension is the usual one. The signs are tried in this order. @type {Record<Language, [string[], RegExp]>} */
const LANGUAGES = {
  java: [["java"], /^\s*import java\.|\bstatic\s+void\s+main\s*\(/m],
  cpp: [["cpp", "cc", "cxx", "c++"], /^\s*#\s*include\s*[<"]/m],
  c: [["c"], /(?!)/],
  javascript: [["js", "cjs", "mjs"], /\brequire\s*\(\s*["'`]|\bconsole\.log\s*\(/],
  python: [["py"], /^\s*def \w+\(|\binput\(\)|\bsys\.stdin\b/m],
};
const ALL = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/** @type {(language: Language) => string} */
export const usualName = (language) => `Main.${LANGUAGES[language][0][0]}`;

/** @type {(name: string) => Language | undefined} */
export const languageOfFile = (name) =>
  ALL.find((language) => LANGUAGES[language][0].some((extension) => name.toLowerCase().endsWith(`.${extension}`)));

/** @type {(text: string) => Language | undefined} */
export const languageOfText = (text) => ALL.find((language) => LANGUAGES[language][1].test(text));
