// Places on the board, in its own units.

import { replay } from "./data.js";

/** @typedef {[number, number]} Point */

/** The side of a cell, and of each drawing in a game's art.svg. */
export const CELL = 60;

/** Room around the board for what crosses its edge. */
export const GUTTER = 14;

const CELLS = replay.rows * replay.cols;

/** Whether the row below the board is in use. */
export const HAS_ROW_BELOW =
  document.getElementById("below") !== null ||
  replay.sides.some((side) => side.actors.some((actor) => isBelow(actor.start[0])));

export const WIDTH = replay.cols * CELL + 2 * GUTTER;
export const HEIGHT = (replay.rows + Number(HAS_ROW_BELOW)) * CELL + 2 * GUTTER;

/**
 * @param {number} cell
 * @returns {boolean}
 */
export function isBelow(cell) {
  return cell >= CELLS;
}

/**
 * @param {number} cell
 * @returns {Point} Its column and its row.
 */
export function place(cell) {
  return [cell % replay.cols, Math.floor(cell / replay.cols)];
}

/**
 * @param {number} cell
 * @returns {Point}
 */
export function corner(cell) {
  return along([0, isBelow(cell) ? 6 : 0], place(cell), CELL);
}

/**
 * @param {number} cell
 * @returns {Point}
 */
export function centre(cell) {
  return along(corner(cell), [1, 1], CELL / 2);
}

/**
 * @param {number} one
 * @param {number} other
 * @returns {number} In a king's moves.
 */
export function distance(one, other) {
  const [[x0, y0], [x1, y1]] = [place(one), place(other)];
  return Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
}

/**
 * @param {Point} point
 * @param {Point} way
 * @param {number} length
 * @returns {Point}
 */
export function along([x, y], [dx, dy], length) {
  return [x + dx * length, y + dy * length];
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Point} Of length 1.
 */
export function heading([x0, y0], [x1, y1]) {
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  return [(x1 - x0) / length, (y1 - y0) / length];
}
