// Shots across the board: arrows, beams and lobbed shells.

import { replay } from "./data.js";
import { draw } from "./dom.js";

/** @import { Arrow, Beam, Lob, Post } from "./data.js" */

/** @typedef {[number, number]} Point */

/** The side of a cell, in the board's own units. */
export const CELL = 60;

/** @type {Record<string, Point>} */
const WAYS = { ">": [1, 0], v: [0, 1], "<": [-1, 0], "^": [0, -1] };

/**
 * @param {number} cell
 * @returns {Point}
 */
export function corner(cell) {
  return [(cell % replay.cols) * CELL, Math.floor(cell / replay.cols) * CELL];
}

/**
 * @param {number} cell
 * @returns {Point}
 */
function centre(cell) {
  return along(corner(cell), [1, 1], CELL / 2);
}

/**
 * @param {Point} point
 * @param {Point} way
 * @param {number} length
 * @returns {Point}
 */
function along([x, y], [dx, dy], length) {
  return [x + dx * length, y + dy * length];
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Point} Of length 1.
 */
function heading([x0, y0], [x1, y1]) {
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  return [(x1 - x0) / length, (y1 - y0) / length];
}

/**
 * @param {Element} parent
 * @param {Point} point
 * @param {Point} way
 * @returns {void}
 */
function drawHead(parent, point, [dx, dy]) {
  const transform = `translate(${point}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  draw(parent, "use", { href: "#head", class: "head", transform });
}

/**
 * @param {Element} layer
 * @param {Arrow} arrow
 * @param {Post} post
 * @param {boolean} inFocus
 * @returns {void}
 */
export function drawArrow(layer, arrow, post, inFocus) {
  const group = draw(layer, "g", { class: inFocus ? "arrow focus" : "arrow" });
  /** @type {Point} */
  const from = [(post.col + 0.5) * CELL, replay.rows * CELL + 16];
  const way = heading(from, centre(arrow.to));
  const to = along(centre(arrow.to), way, -17);
  draw(group, "path", { class: "halo", d: `M${from}L${to}` });
  draw(group, "path", { class: "line", d: `M${from}L${to}`, pathLength: 1 });
  drawHead(group, to, way);
  if (!inFocus) return;
  const [x, y] = along(corner(arrow.to), [1, 0], CELL - 6);
  draw(group, "circle", { class: "disc", cx: x, cy: y + 6, r: 11 });
  draw(group, "text", { x, y: y + 6 }, arrow.label);
}

/**
 * The line runs under the pieces, so that their numbers stay legible; the heads sit between them.
 * @param {Element} under
 * @param {Element} over
 * @param {Beam} beam
 * @returns {void}
 */
export function drawBeam(under, over, beam) {
  const heads = draw(over, "g", { class: "beam" });
  let d = `M${centre(beam.cells[0])}`;
  [...beam.ways].forEach((letter, index) => {
    const [way, from, to] = [WAYS[letter], centre(beam.cells[index]), centre(beam.cells[index + 1])];
    drawHead(heads, along(from, way, CELL / 2), way);
    if (String(along(from, way, CELL)) !== String(to)) {
      d += `L${along(from, way, CELL / 2 + 14)}M${along(to, way, -CELL / 2 - 14)}`;
      drawHead(heads, along(to, way, -CELL / 2), way);
    }
    d += `L${to}`;
  });
  const line = draw(under, "g", { class: "beam" });
  draw(line, "path", { class: "glow", d });
  draw(line, "path", { class: "line", d });
}

/**
 * @param {Element} layer
 * @param {Lob} lob
 * @returns {void}
 */
export function drawLob(layer, lob) {
  const group = draw(layer, "g", { class: "lob" });
  const [from, to] = [centre(lob.from), centre(lob.to)];
  const [dx, dy] = heading(from, to);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const middle = along(from, [dx, dy], length / 2);
  // Bowing toward the middle of the board keeps the arc inside the picture.
  const inward = heading(middle, [(replay.cols * CELL) / 2, (replay.rows * CELL) / 2]);
  const bend = along(middle, [dy, -dx], (inward[0] * dy - inward[1] * dx < 0 ? -0.3 : 0.3) * length);
  const [start, end] = [along(from, heading(from, bend), 24), along(to, heading(to, bend), 28)];
  const d = `M${start}Q${bend} ${end}`;
  draw(group, "path", { class: "halo", d });
  draw(group, "path", { class: "line", d });
  drawHead(group, end, heading(bend, to));
}
