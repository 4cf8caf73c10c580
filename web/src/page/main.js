// Ties the page together.

import { marked } from "marked";

import { ask, loadLibrary } from "../library/client.js";
import { byId } from "./dom.js";
import { editor, isExample, openDraft, openExample, refresh, replaceDraft, showNotice, source } from "./draft.js";
import { languageOfFile } from "./languages.js";
import { outcomeOf, problemOf } from "./outcome.js";
import { keep, recall } from "./saved.js";
import { showPanel } from "./tabs.js";
import { currentLang, say, speak } from "./words.js";
import { cancel, failureOf, isBusy, perform } from "./work.js";

const EXAMPLES_GAME = "castle";
const LARGEST_FILE = 1 << 20;

const [games, input, file] = [byId("game", HTMLSelectElement), byId("input", HTMLTextAreaElement), byId("file", HTMLInputElement)];
const query = new URLSearchParams(location.search);
let game = query.get("game") ?? recall("game") ?? "";
let turns = Promise.resolve();

/**
 * Has what a person does take effect in order, however soon it comes: before the library, or a file, has loaded.
 * @param {() => unknown} act
 * @returns {void}
 */
function inTurn(act) {
  turns = turns.then(act).then(undefined, (error) => present("result", failureOf(error))).then(() => {});
}

/** @returns {string} */
const address = () => `?${new URLSearchParams({ game, lang: currentLang() })}`;

/**
 * @param {"result" | "own"} panel
 * @param {HTMLElement} element
 * @returns {void}
 */
function present(panel, element) {
  byId(panel === "own" ? "played" : "checked").replaceChildren(element);
  showPanel(panel);
  byId(panel).scrollTop = 0;
  byId("panels").scrollIntoView({ block: "start" });
  if (!editor.view.hasFocus) byId(panel).focus({ preventScroll: true });
}

/** @returns {Promise<Description>} */
async function showStatement() {
  /** @type {Description} */
  const description = await ask({ task: "describe", game, lang: currentLang() });
  game = description.game;
  games.replaceChildren(...description.games.map(({ id, title }) => new Option(title, id, false, id === game)));
  byId("rules").innerHTML = marked(description.statement, { async: false, gfm: false });
  byId("hints").innerHTML = marked(description.hints, { async: false, gfm: false });
  document.title = `${games.selectedOptions[0].text} · gridsiege`;
  return description;
}

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
async function openGame(name) {
  cancel();
  game = name;
  const { example } = await showStatement();
  keep("game", game);
  history.replaceState(null, "", address());
  input.value = recall(`input-${game}`) ?? example;
  for (const id of ["checked", "played", "shared"]) byId(id).replaceChildren();
  openDraft(game);
  showPanel("statement");
}

/**
 * @param {Task & { source?: Source }} task
 * @returns {Promise<void>}
 */
async function start(task) {
  if (isBusy()) return;
  // An old verdict must not pass for that of the new code.
  for (const old of document.querySelectorAll(task.task === "check" ? "#checked > *, #played > [data-verdict]" : "#played > *")) old.remove();
  const result = await perform({ ...task, game, lang: currentLang() });
  showNotice();
  if (!result) return;
  const isResult = !(result instanceof HTMLElement);
  if (isResult && task.task === "check" && task.source.text === editor.text) editor.mark(result.marks ?? []);
  present(task.task === "check" ? "result" : "own", isResult ? outcomeOf(result, useInput) : result);
}

const check = () => void start({ task: "check", source: source() });
const solve = () => void start({ task: "play", input: input.value });

/**
 * @param {string} text
 * @returns {void}
 */
function useInput(text) {
  input.value = text;
  byId("played").replaceChildren();
  showPanel("own");
  input.focus();
}

/** @returns {Promise<void>} */
async function checkExample() {
  await openGame(EXAMPLES_GAME);
  openExample();
  showPanel("result");
  check();
}

/**
 * @param {File} chosen
 * @returns {Promise<void>}
 */
async function openFile(chosen) {
  const isSource = languageOfFile(chosen.name) || /\.txt$/i.test(chosen.name);
  if (!isSource || chosen.size > LARGEST_FILE) return present("result", problemOf(say("notSource", chosen.name)));
  const bytes = [...new Uint8Array(await chosen.arrayBuffer())];
  const text = await ask({ task: "decode", bytes, game, lang: currentLang() });
  cancel();
  if (isExample()) openDraft(game);
  byId("checked").replaceChildren();
  replaceDraft(chosen.name, text);
}

/** @returns {Promise<void>} */
async function share() {
  // What follows # is never sent to the host.
  history.replaceState(null, "", `${address()}#${new URLSearchParams({ input: input.value })}`);
  try {
    await navigator.clipboard.writeText(location.href);
    byId("shared").textContent = say("copied");
  } catch {
    byId("shared").textContent = say("notCopied");
  }
}

/**
 * @param {string} hash
 * @returns {void}
 */
function followLink(hash) {
  const shared = new URLSearchParams(hash.slice(1)).get("input");
  if (shared === null) return;
  cancel();
  history.replaceState(null, "", address() + hash);
  useInput(shared);
  solve();
}

/** @returns {Promise<void>} */
async function switchLang() {
  speak(currentLang() === "ko" ? "en" : "ko");
  keep("lang", currentLang());
  history.replaceState(null, "", address() + location.hash);
  refresh();
  await showStatement();
}

/** @returns {void} */
function switchTheme() {
  const root = document.documentElement;
  keep("theme", (root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark"));
}

const BUTTONS = {
  check,
  solve,
  share,
  run: () => void start({ task: "play", input: input.value, source: source() }),
  example: () => (isExample() ? openGame(game) : checkExample()),
  try: checkExample,
  lang: switchLang,
};
for (const [id, act] of Object.entries(BUTTONS)) byId(id).onclick = () => inTurn(act);
byId("theme").onclick = switchTheme;
games.onchange = () => {
  const { value } = games;
  inTurn(() => openGame(value));
};
input.oninput = () => (keep(`input-${game}`, input.value), byId("shared").replaceChildren());
file.onchange = () => {
  for (const chosen of [...(file.files ?? [])]) inTurn(() => openFile(chosen));
  // So that the same file can be chosen again, once it has been mended.
  inTurn(() => (file.value = ""));
};
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  inTurn(event.target === input ? (editor.text.trim() ? BUTTONS.run : solve) : check);
});
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    const [dropped] = event.dataTransfer.files;
    if (type === "drop" && dropped) inTurn(() => openFile(dropped));
  });
}
addEventListener("hashchange", () => inTurn(() => followLink(location.hash)));

const { hash } = location;
document.documentElement.dataset.theme = recall("theme") ?? "";
speak((query.get("lang") ?? recall("lang") ?? navigator.language).startsWith("ko") ? "ko" : "en");
byId("example").textContent = say("example");
showPanel("statement");
// Until its game's code is in it, what is typed there would be lost.
byId("editor").inert = true;
inTurn(async () => {
  await loadLibrary();
  await openGame(game);
  byId("editor").inert = false;
  followLink(hash);
});
