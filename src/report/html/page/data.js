// The recorded game, as data.rs writes it. A cell is its index in reading order.

/**
 * @typedef {"actor" | "target" | "rival" | "grazed" | "blast" | "destroyed" | "moved" | "escaped"} Mark
 *
 * @typedef {{kind: "arrow", post: number, to: number, label: string}} Arrow
 * @typedef {{kind: "beam", cells: number[], ways: string}} Beam  One of `>v<^` for each step.
 * @typedef {{kind: "lob", from: number, to: number}} Lob
 *
 * @typedef {object} Frame
 * @property {number} step  The index of its name among the phrases.
 * @property {number[][]} say  Each sentence is the index of a phrase, then the numbers for its blanks.
 * @property {Partial<Record<Mark, number[]>>} [marks]
 * @property {(Arrow | Beam | Lob)[]} [strokes]
 * @property {number[][]} [changes]  Each is an amount, then the cells that gain it.
 * @property {number[]} [readings]  One for each gauge, if any may have moved.
 * @property {number} [post]  The post whose reach is shown.
 *
 * @typedef {{col: number, label: string, reach: number[]}} Post
 *
 * @typedef {object} Side
 * @property {string} title
 * @property {Post[]} posts
 * @property {number[]} board  As the first frame shows it.
 * @property {Frame[][]} turns  The first holds only the opening frame.
 * @property {Frame} ending
 *
 * @typedef {object} Replay
 * @property {number} rows
 * @property {number} cols
 * @property {number} origin  The number of the first row and column.
 * @property {"enemy" | "turret"} piece
 * @property {number} highest  The highest value that any cell ever holds.
 * @property {number} firstTurn
 * @property {{turn: number, step: number, label: string} | null} parting
 * @property {[Mark | "piece" | "empty" | "reach" | "differs", string][]} legend
 * @property {string[]} gauges
 * @property {Record<"turn" | "outOf" | "start" | "end" | "copied" | "notCopied", string>} words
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
}
