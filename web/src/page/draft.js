// The program being worked on: one for each game, saved at every edit.

import { sizeOf } from "../assets.js";
import { hasCompiler } from "../compile/client.js";
import { warmUp } from "../run/program.js";
import { byId, downloadLink, megabytes } from "./dom.js";
import { Editor } from "./editor.js";
import { languageOfFile, languageOfText, usualName } from "./languages.js";
import { keep, recall } from "./saved.js";
import { say } from "./words.js";

const menu = byId("language", HTMLSelectElement);
const language = () => /** @type {Language} */ (menu.value);

/** Where it is saved. The example is saved nowhere. @type {string | undefined} */
let slot;
let name = "";
let isSaved = true;

export const editor = new Editor(byId("editor"), (isPaste) => {
  const guess = isPaste ? languageOfText(editor.text) : undefined;
  if (guess && !(guess === "cpp" && language() === "c")) menu.value = guess;
  save();
  if (language() === "python") warmUp("python");
  if (isPaste) queueMicrotask(refresh);
});

/** @returns {Source} */
export function source() {
  return { name: languageOfFile(name) === language() ? name : usualName(language()), language: language(), text: editor.text };
}

export const isExample = () => slot === undefined;

/** @returns {void} */
function save() {
  if (slot === undefined) return;
  isSaved = keep(`${slot}-name`, source().name) && keep(slot, editor.text);
  if (!isSaved) showNotice();
}

/** @returns {void} */
export function showNotice() {
  const needsCompiler = ["cpp", "c"].includes(language()) && !hasCompiler();
  const notice = byId("notice");
  if (language() === "java") notice.replaceChildren(`${say("java")} `, downloadLink());
  else if (isExample()) notice.replaceChildren(say("isExample"));
  else if (!isSaved) notice.replaceChildren(say("notSaved"));
  else notice.replaceChildren(...(needsCompiler ? [say("compiler", megabytes(sizeOf("clang")))] : []));
}

/** @returns {void} */
export function refresh() {
  editor.configure(language());
  byId("name").textContent = source().name;
  byId("example").textContent = say(isExample() ? "leaveExample" : "example");
  showNotice();
}

/**
 * @param {string} itsName
 * @param {string} text
 * @returns {void}
 */
function begin(itsName, text) {
  name = itsName;
  menu.value = languageOfFile(name) ?? menu.value;
  editor.begin(text);
  refresh();
}

/**
 * @param {string} game
 * @returns {void}
 */
export function openDraft(game) {
  slot = `code-${game}`;
  begin(recall(`${slot}-name`) ?? "", recall(slot) ?? "");
}

/** @returns {void} */
export function openExample() {
  slot = undefined;
  begin("wrong.py", EXAMPLE);
}

/**
 * @param {string} itsName
 * @param {string} text
 * @returns {void}
 */
export function replaceDraft(itsName, text) {
  name = itsName;
  menu.value = languageOfFile(name) ?? languageOfText(text) ?? menu.value;
  editor.text = text;
  refresh();
}

menu.onchange = () => (save(), refresh());
