// The recorded game, as data.rs writes it. A cell is row * cols + col, and row `rows` is just below the board.

/**
 * @typedef {"actor" | "target" | "rival" | "grazed" | "blast" | "destroyed" | "moved" | "escaped" | "reach" | "blocked"
 *   | "merged"} Mark
 *
 * @typedef {{kind: "arrow", from: number, to: number, label: string}} Arrow
 * @typedef {{kind: "beam", cells: number[], ways: string}} Beam  One of `>v<^` for each step.
 * @typedef {{kind: "lob", from: number, to: number}} Lob
 * @typedef {{kind: "path", cells: number[]}} Path  From cell to neighbouring cell.
 * @typedef {{kind: "slide", from: number, to: number}} Slide  A piece that has just slid there.
 * @typedef {{kind: "stream", cells: number[]}} Stream  What lay along it has just moved one cell on.
 * @typedef {{kind: "region", cells: number[]}} Region
 * @typedef {{kind: "turn", from: number, to: number, quarters: number}} Turn  A square, by its first and last cell.
 * @typedef {Arrow | Beam | Lob | Path | Slide | Stream | Region | Turn} Stroke
 *
 * @typedef {number[]} State  An actor's cell, its condition (an index of CONDITIONS), its facing, then its stats.
 * @typedef {"cross" | [number, number]} Body  Around the actor's cell; or the columns and rows from it.
 * @typedef {{cast: number, label: string, body?: Body | null, start: State}} Actor
 *
 * @typedef {object} Frame
 * @property {number} step  The index of its name among the phrases.
 * @property {number[][]} say  Each sentence is the index of a phrase, then the numbers for its blanks.
 * @property {Partial<Record<Mark, number[]>>} [marks]
 * @property {Stroke[]} [strokes]
 * @property {number[][]} [changes]  Each is an amount, then the cells that gain it.
 * @property {string} [gains]  In place of many changes: every cell's, as `lettered` in data.rs writes them.
 * @property {number[][]} [actors]  Each is the index of an actor, then its new state.
 * @property {number} [focus]  The actor whose step it is.
 * @property {number[]} [readings]  One for each gauge, if any may have moved.
 *
 * @typedef {object} Side
 * @property {string} title
 * @property {Actor[]} actors
 * @property {number[]} board  As the first frame shows it.
 * @property {Frame[][]} turns  The first holds only the opening frame.
 * @property {Frame} ending
 *
 * @typedef {object} Replay
 * @property {string} game
 * @property {number} rows
 * @property {number} rowsAbove  How many of those lie above the board.
 * @property {number} cols
 * @property {number} origin  The number of the first row and column.
 * @property {boolean} numbered  Whether cells bear their value.
 * @property {boolean} amounts  Whether that value rises and falls in place.
 * @property {[number, string][]} terrain  The values that have a drawing of their own, with its id.
 * @property {number} highest  The highest value that any cell ever holds.
 * @property {{id: string, name: string, resting: string | null, stats: string[]}[]} cast  The kinds of actor.
 * @property {number} firstTurn
 * @property {{turn: number, step: number, label: string} | null} parting  Its turn may be before the page's first.
 * @property {[string, string][]} legend  A Mark, "piece", "empty", "differs" or an id in the art; and its meaning.
 * @property {string[]} gauges
 * @property {Record<"turn" | "outOf" | "start" | "end" | "copied" | "notCopied" | "zoom" | "gone", string>} words
 * @property {string[]} phrases
 * @property {Side[]} sides
 */

/** @type {Replay} */
export const replay = JSON.parse(document.getElementById("replay")?.textContent ?? "");

/**
 * @param {string} phrase  With `#` for each blank.
 * @param {number[]} numbers
 * @returns {string}
 */
export function fill(phrase, numbers) {
  let next = 0;
  return phrase.replace(/#/g, () => String(numbers[next++]));
}

/**
 * @param {Frame} frame
 * @returns {string[]}
 */
export function sentences(frame) {
  return frame.say.map(([phrase, ...numbers]) => fill(replay.phrases[phrase], numbers));
}

/**
 * @param {Frame} frame
 * @param {(cell: number, amount: number) => void} visit
 * @returns {void}
 */
export function eachChange(frame, visit) {
  for (const [amount, ...cells] of frame.changes ?? []) {
    for (const cell of cells) visit(cell, amount);
  }
  const gains = frame.gains ?? "";
  for (let [index, cell, code] = [0, 0, 0]; index < gains.length; index++) {
    code = code * 26 + (gains.charCodeAt(index) % 32) - 1;
    if (gains[index] < "a") continue;
    if (code !== 0) visit(cell, code % 2 === 0 ? code / 2 : -(code + 1) / 2);
    cell++;
    code = 0;
  }
}

const CONDITIONS = /** @type {const} */ (["active", "resting", "gone"]);

/**
 * @param {State} state
 * @returns {"active" | "resting" | "gone"}
 */
export function conditionOf(state) {
  return CONDITIONS[state[1]];
}

/**
 * @param {State} state
 * @returns {number[]}
 */
export function statsOf(state) {
  return state.slice(3);
}

/**
 * @param {State} state
 * @returns {number | undefined} In degrees, clockwise from up.
 */
export function facingOf(state) {
  return state[2] >= 0 ? 90 * state[2] : undefined;
}

/**
 * @param {Stroke} stroke
 * @returns {number[]} From its first to its last.
 */
export function cellsOf(stroke) {
  return "cells" in stroke ? stroke.cells : [stroke.from, stroke.to];
}
