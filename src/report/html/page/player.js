// The controls: buttons, slider, keys and the link to a frame.

import { Chart } from "./chart.js";
import { contrast, subjectOf } from "./contrast.js";
import { fill, replay } from "./data.js";
import { find } from "./dom.js";
import { addressOf, addressedPosition, keepPosition, restoreTheme, switchTheme } from "./keeping.js";
import { drawLegend } from "./legend.js";
import { SideView } from "./side.js";
import { END, momentAt, moments, turnName, turnNumber, turnStarts } from "./timeline.js";

const FRAME_MILLISECONDS = 1800;
const LAST_MOMENT = moments.length - 1;

const slider = find("#slider", HTMLInputElement);
const speed = find("#speed", HTMLSelectElement);
const playButton = find("#play", HTMLButtonElement);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const views = replay.sides.map((side) => new SideView(find("#sides", HTMLElement), side, { goToStep, switchZoom }));
const charts = replay.gauges.map(
  (_, gauge) => new Chart(find("#charts", HTMLElement), gauge, (turn) => go(turnStarts[turn])),
);

let position = 0;
let playing = false;
let playTimer = 0;
let toastTimer = 0;

/**
 * @param {number} wanted
 * @returns {void}
 */
function show(wanted) {
  const next = Math.min(Math.max(wanted, 0), LAST_MOMENT);
  const animated = next === position + 1 && !stillness.matches && !(playing && Number(speed.value) > 4);
  position = next;
  const moment = moments[position];
  const scenes = views.map((view) => view.reel.seek(position));
  const contrasts = scenes.map((scene, side) => contrast(scene, scenes[1 - side]));
  const subject = subjectOf(scenes, contrasts);
  views.forEach((view, side) => view.show(moment, scenes[side], contrasts[side], { subject, animated, playing }));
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
  keepPosition(position);
}

/**
 * @param {number} step
 * @returns {void}
 */
function goToStep(step) {
  go(turnStarts[moments[position].turn] + step);
}

/** @returns {void} */
function switchZoom() {
  for (const { stage } of views) {
    stage.whole = !stage.whole;
    stage.fit();
  }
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
}

/** @returns {void} */
function playOneFrame() {
  show(position === LAST_MOMENT ? 0 : position + 1);
  keepPosition(position);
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

/** @returns {Promise<void>} */
async function copyLink() {
  const toast = find("#toast", HTMLElement);
  keepPosition(position);
  try {
    await navigator.clipboard.writeText(addressOf(position));
    toast.textContent = replay.words.copied;
  } catch {
    toast.textContent = replay.words.notCopied;
  }
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), 2500);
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
  const taken = event.key === " " && event.target instanceof HTMLButtonElement;
  if (taken || event.altKey || event.ctrlKey || event.metaKey || !(event.key in KEYS)) return;
  event.preventDefault();
  KEYS[event.key](event);
});
addEventListener("hashchange", () => go(addressedPosition() ?? position));
speed.addEventListener("change", () => setPlaying(playing));
find("#counter span", HTMLElement).textContent = fill(replay.words.outOf, [turnNumber(END - 1)]);
slider.max = String(LAST_MOMENT);
slider.addEventListener("input", () => go(Number(slider.value)));

const partingMoment = replay.parting ? momentAt(replay.parting.turn, replay.parting.step) : 0;
if (replay.parting) {
  const button = find("#parting", HTMLButtonElement);
  button.textContent = replay.parting.label;
  button.hidden = false;
  button.disabled = replay.parting.turn < replay.firstTurn;
  button.addEventListener("click", () => {
    go(partingMoment);
    playButton.focus({ preventScroll: true });
  });
}
restoreTheme();
document.body.classList.add(views.length > 1 ? "pair" : "single");
drawLegend(find("#legend", HTMLElement));
for (const { stage } of views) stage.fit();
position = addressedPosition() ?? partingMoment;
show(position);
