// The controls: buttons, slider, keys and the link to a frame.

import { drawLegend } from "./board.js";
import { Chart } from "./chart.js";
import { fill, replay, sentences } from "./data.js";
import { find } from "./dom.js";
import { SideView } from "./side.js";
import { END, framesOf, momentAt, moments, turnName, turnNumber, turnStarts } from "./timeline.js";

const FRAME_MILLISECONDS = 1800;
const LAST_MOMENT = moments.length - 1;

const slider = find("#slider", HTMLInputElement);
const speed = find("#speed", HTMLSelectElement);
const playButton = find("#play", HTMLButtonElement);
const views = replay.sides.map(
  (side) => new SideView(find("#sides", HTMLElement), side, (step) => go(turnStarts[moments[position].turn] + step)),
);
const charts = replay.gauges.map(
  (_, gauge) => new Chart(find("#charts", HTMLElement), gauge, (turn) => go(turnStarts[turn])),
);

let position = 0;
let playing = false;
let playTimer = 0;
let addressTimer = 0;
let toastTimer = 0;

/** @returns {number[]} The cells in which two boards differ, if they are at the same stage of a turn. */
function differingCells() {
  if (views.length < 2) return [];
  const { turn, step } = moments[position];
  const [left, right] = views.map((view) => framesOf(view.side, turn)[step]?.step);
  const comparable = left === right || moments[position + 1]?.turn !== turn;
  return comparable ? views[0].reel.values.flatMap((value, cell) => (value === views[1].reel.values[cell] ? [] : cell)) : [];
}

/**
 * @param {number} wanted
 * @returns {void}
 */
function show(wanted) {
  const next = Math.min(Math.max(wanted, 0), LAST_MOMENT);
  document.body.classList.toggle("animated", next === position + 1 && !(playing && Number(speed.value) > 4));
  position = next;
  const moment = moments[position];
  for (const view of views) view.reel.seek(position);
  const differing = differingCells();
  const told = views.map((view) => sentences(view.frameAt(moment)));
  const shared = views.length > 1 ? told[0].filter((sentence) => told[1].includes(sentence)) : [];
  for (const view of views) view.show(moment, { differing, shared }, playing);
  for (const chart of charts) chart.show(moment);
  slider.value = String(position);
  slider.style.setProperty("--done", `${(100 * position) / LAST_MOMENT}%`);
  slider.setAttribute("aria-valuetext", turnName(moment.turn));
  find("#counter b", HTMLElement).textContent = turnName(moment.turn);
  find("#counter span", HTMLElement).hidden = moment.turn === 0 || moment.turn === END;
}

/**
 * Shows a moment that the user chose.
 * @param {number} wanted
 * @returns {void}
 */
function go(wanted) {
  setPlaying(false);
  show(wanted);
}

/**
 * @param {boolean} on
 * @returns {void}
 */
function setPlaying(on) {
  playing = on;
  playButton.setAttribute("aria-pressed", String(on));
  clearTimeout(playTimer);
  if (on) playTimer = setTimeout(playOneFrame, FRAME_MILLISECONDS / Number(speed.value));
  // Browsers limit how often the address may change.
  clearTimeout(addressTimer);
  if (!on) addressTimer = setTimeout(writeAddress, 200);
}

/** @returns {void} */
function playOneFrame() {
  show(position === LAST_MOMENT ? 0 : position + 1);
  setPlaying(position < LAST_MOMENT);
}

/** @returns {void} */
function togglePlaying() {
  setPlaying(!playing);
  if (playing) playOneFrame();
}

/**
 * @param {1 | -1} way
 * @returns {void}
 */
function skipTurn(way) {
  const { turn, step } = moments[position];
  go(turnStarts[way < 0 && step > 0 ? turn : turn + way] ?? position);
}

/**
 * @param {1 | -1} way
 * @returns {void}
 */
function changeSpeed(way) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + way, 0), speed.length - 1);
  setPlaying(playing);
}

/** @returns {string} */
function frameAddress() {
  const { turn, step } = moments[position];
  return `${location.href.split("#")[0]}#turn=${turnNumber(turn)}&step=${step + 1}`;
}

/** @returns {void} */
function writeAddress() {
  try {
    history.replaceState(null, "", frameAddress());
  } catch {
    // A page embedded in a blog may have no address of its own.
  }
}

/** @returns {number | undefined} */
function addressedMoment() {
  const [, turn, step] = /^#turn=(\d+)(?:&step=(\d+))?$/.exec(location.hash) ?? [];
  return turn === undefined ? undefined : momentAt(Number(turn), Number(step ?? 1));
}

/** @returns {Promise<void>} */
async function copyLink() {
  const toast = find("#toast", HTMLElement);
  writeAddress();
  try {
    await navigator.clipboard.writeText(frameAddress());
    toast.textContent = replay.words.copied;
  } catch {
    toast.textContent = replay.words.notCopied;
  }
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), 2500);
}

/** @returns {void} */
function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
}

/** A presenter's remote sends PageUp and PageDown. @type {Record<string, (event: KeyboardEvent) => void>} */
const KEYS = {
  " ": togglePlaying,
  ArrowLeft: (event) => (event.shiftKey ? skipTurn(-1) : go(position - 1)),
  ArrowRight: (event) => (event.shiftKey ? skipTurn(1) : go(position + 1)),
  PageUp: () => go(position - 1),
  PageDown: () => go(position + 1),
  Home: () => go(0),
  End: () => go(LAST_MOMENT),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

/** @type {Record<string, () => void>} */
const BUTTONS = {
  "#previous-turn": () => skipTurn(-1),
  "#previous": () => go(position - 1),
  "#play": togglePlaying,
  "#next": () => go(position + 1),
  "#next-turn": () => skipTurn(1),
  "#link": copyLink,
  "#theme": switchTheme,
};

for (const [selector, act] of Object.entries(BUTTONS)) find(selector, HTMLElement).addEventListener("click", act);
// After a click, Space should play the game and not press that button again.
addEventListener("click", (event) => {
  if (event.detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
});
addEventListener("keydown", (event) => {
  const taken = event.key === " " && (event.target === speed || event.target instanceof HTMLButtonElement);
  if (taken || event.altKey || event.ctrlKey || event.metaKey || !(event.key in KEYS)) return;
  event.preventDefault();
  KEYS[event.key](event);
});
addEventListener("hashchange", () => go(addressedMoment() ?? position));
speed.addEventListener("change", () => setPlaying(playing));
find("#counter span", HTMLElement).textContent = fill(replay.words.outOf, [turnNumber(END - 1)]);
slider.max = String(LAST_MOMENT);
slider.addEventListener("input", () => go(Number(slider.value)));

const partingMoment = replay.parting ? momentAt(replay.parting.turn, replay.parting.step) : 0;
if (replay.parting) {
  const button = find("#parting", HTMLButtonElement);
  button.textContent = replay.parting.label;
  button.hidden = false;
  button.addEventListener("click", () => go(partingMoment));
}
document.body.classList.add(replay.piece, views.length > 1 ? "pair" : "single");
document.body.classList.toggle("narrow", replay.cols <= 7 && replay.highest < 1000);
drawLegend(find("#legend", HTMLElement));
show(addressedMoment() ?? partingMoment);
