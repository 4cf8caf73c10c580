// What survives a reload: the frame, in the address, and the theme.

import { momentAt, moments, turnNumber } from "./timeline.js";

const THEME = "gridsiege-theme";

/** Safari allows 100 changes of address in 30 seconds. */
const ADDRESS_MILLISECONDS = 350;

let cooling = false;

/** @type {number | undefined} */
let waiting;

/**
 * A page in a sandboxed frame has neither storage nor an address of its own, and works without.
 * @param {() => void} act
 * @returns {void}
 */
function ifAllowed(act) {
  try {
    act();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

/**
 * @param {number} position
 * @returns {string}
 */
export function addressOf(position) {
  const { turn, step } = moments[position];
  return `${location.href.split("#")[0]}#turn=${turnNumber(turn)}&step=${step + 1}`;
}

/**
 * @param {number} position
 * @returns {void}
 */
export function keepPosition(position) {
  waiting = cooling ? position : undefined;
  if (cooling) return;
  ifAllowed(() => history.replaceState(null, "", addressOf(position)));
  cooling = true;
  setTimeout(() => {
    cooling = false;
    if (waiting !== undefined) keepPosition(waiting);
  }, ADDRESS_MILLISECONDS);
}

/** @returns {number | undefined} */
export function addressedPosition() {
  const [, turn, step] = /^#turn=(\d+)(?:&step=(\d+))?$/.exec(location.hash) ?? [];
  return turn === undefined ? undefined : momentAt(Number(turn), Number(step ?? 1));
}

/** @returns {void} */
export function switchTheme() {
  const root = document.documentElement;
  const theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  ifAllowed(() => localStorage.setItem(THEME, theme));
}

/** @returns {void} */
export function restoreTheme() {
  ifAllowed(() => (document.documentElement.dataset.theme = localStorage.getItem(THEME) ?? ""));
}
