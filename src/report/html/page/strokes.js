// Shots across the board: arrows, beams and lobbed shells.

import { replay } from "./data.js";
import { draw } from "./dom.js";

/** @import { Arrow, Beam, Lob, Post } from "./data.js" */

/** @typedef {[number, number]} Point */

/** The side of a cell, in the board's own units. */
export const CELL = 60;

/** A piece bears its number this far below the middle of its cell. */
export const NUMBER_DROP = 6;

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
  const from = [(post.col + 0.5) * CELL, replay.rows * CELL + 7];
  const way = heading(from, centre(arrow.to));
  const to = along(centre(arrow.to), way, -15);
  draw(group, "path", { class: "halo", d: `M${from}L${to}` });
  draw(group, "path", { class: "line", d: `M${from}L${to}`, pathLength: 1 });
  drawHead(group, to, way);
  if (!inFocus) return;
  const [x, y] = along(corner(arrow.to), [1, 0], CELL - 6);
  draw(group, "circle", { class: "disc", cx: x, cy: y + 6, r: 11 });
  draw(group, "text", { x, y: y + 6 }, arrow.label);
}

/**
 * @param {Element} layer
 * @param {Beam} beam
 * @returns {void}
 */
export function drawBeam(layer, beam) {
  const group = draw(layer, "g", { class: "beam" });
  const lines = ["glow", "line", "core"].map((part) => draw(group, "path", { class: part }));
  const points = beam.cells.map((cell) => along(centre(cell), [0, 1], NUMBER_DROP));
  let d = `M${along(points[0], WAYS[beam.ways[0]], 14)}`;
  [...beam.ways].forEach((letter, index) => {
    const [way, from, to] = [WAYS[letter], points[index], points[index + 1]];
    if (String(along(from, way, CELL)) === String(to)) {
      drawHead(group, along(from, way, CELL / 2), way);
    } else {
      // Out over one edge, and in over another.
      const out = along(along(from, [0, -1], way[1] === 0 ? 0 : NUMBER_DROP), way, CELL / 2 + 6);
      const back = along(along(to, [0, -1], way[1] === 0 ? 0 : NUMBER_DROP), way, -CELL / 2 - 6);
      d += `L${out}M${back}`;
      for (const point of [out, back]) drawHead(group, point, way);
    }
    d += `L${index + 2 === points.length ? along(to, way, -14) : to}`;
  });
  for (const line of lines) line.setAttribute("d", d);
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
