// Lines across the board: arrows, beams, lobs and paths.

import { conditionOf, replay } from "./data.js";
import { draw } from "./dom.js";
import { CELL, along, centre, corner, heading } from "./geometry.js";

/** @import { Arrow, Beam, Lob, Path } from "./data.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Scene } from "./timeline.js" */

/** A beam runs this far below the middle of its cells, behind their numbers. */
const BEAM_DROP = 6;

/** @type {Record<string, Point>} */
const WAYS = { ">": [1, 0], v: [0, 1], "<": [-1, 0], "^": [0, -1] };

/**
 * @param {Element} under  A layer below the numbers.
 * @param {Element} over  One above everything.
 * @param {Scene} scene
 * @returns {void}
 */
export function drawStrokes(under, over, { frame, states, earlier }) {
  const strokes = frame.strokes ?? [];
  const taken = new Set(states.filter((state) => conditionOf(state) !== "gone").map(([cell]) => cell));
  for (const stroke of strokes) {
    if (stroke.kind === "beam") drawBeam(under, stroke);
    else if (stroke.kind === "lob") drawLob(under, stroke, taken);
    else if (stroke.kind === "path") drawPath(under, stroke, taken);
    else if (stroke.kind === "arrow") {
      const inFocus = frame.focus === undefined ? strokes.length === 1 : earlier[frame.focus][0] === stroke.from;
      drawArrow(over, stroke, taken, inFocus);
    }
  }
}

/**
 * @param {Element} parent
 * @param {Point} point
 * @param {Point} way
 * @returns {void}
 */
export function drawHead(parent, point, [dx, dy]) {
  const transform = `translate(${point}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  draw(parent, "use", { href: "#shape-head", class: "head", transform });
}

/**
 * @param {Element} layer
 * @param {Arrow} arrow
 * @param {Set<number>} taken  The cells of actors, which it keeps clear of.
 * @param {boolean} inFocus
 * @returns {void}
 */
function drawArrow(layer, arrow, taken, inFocus) {
  const group = draw(layer, "g", { class: inFocus ? "arrow focus" : "arrow" });
  const way = heading(centre(arrow.from), centre(arrow.to));
  const from = along(centre(arrow.from), way, taken.has(arrow.from) ? 22 : 0);
  const to = along(centre(arrow.to), way, taken.has(arrow.to) ? -35 : -15);
  draw(group, "path", { class: "halo", d: `M${from}L${to}` });
  draw(group, "path", { class: "line", d: `M${from}L${to}`, pathLength: 1 });
  drawHead(group, to, way);
  if (!inFocus || !arrow.label) return;
  const badge = draw(group, "g", { transform: `translate(${along(corner(arrow.to), [CELL - 6, 6], 1)})` });
  const label = draw(badge, "g", { class: "tag" });
  const width = Math.max(22, 8 + arrow.label.length * 9);
  draw(label, "rect", { class: "disc", x: -width / 2, y: -11, width, height: 22, rx: 11 });
  draw(label, "text", {}, arrow.label);
}

/**
 * @param {Element} layer
 * @param {Path} path
 * @param {Set<number>} taken
 * @returns {void}
 */
function drawPath(layer, { cells }, taken) {
  if (cells.length < 2) return;
  const group = draw(layer, "g", { class: "path" });
  const points = cells.map(centre);
  const last = points.length - 1;
  const way = heading(points[last - 1], points[last]);
  const end = along(points[last], way, taken.has(cells[last]) ? -39 : -26);
  const bends = points.slice(1, -1).map((point, index) => {
    const [before, after] = [points[index], points[index + 2]].map((next) => along(point, heading(point, next), 16));
    return `L${before}Q${point} ${after}`;
  });
  for (const part of ["halo", "line"]) draw(group, "path", { class: part, d: `M${points[0]}${bends.join("")}L${end}` });
  draw(group, "circle", { class: "head", cx: points[0][0], cy: points[0][1], r: 6 });
  drawHead(group, end, way);
}

/**
 * @param {Element} layer
 * @param {Beam} beam
 * @returns {void}
 */
function drawBeam(layer, beam) {
  const group = draw(layer, "g", { class: "beam" });
  const lines = ["glow", "line", "core"].map((part) => draw(group, "path", { class: part }));
  const points = beam.cells.map((cell) => along(centre(cell), [0, 1], BEAM_DROP));
  let d = `M${along(points[0], WAYS[beam.ways[0]], 14)}`;
  [...beam.ways].forEach((letter, index) => {
    const [way, from, to] = [WAYS[letter], points[index], points[index + 1]];
    if (String(along(from, way, CELL)) === String(to)) {
      drawHead(group, along(from, way, CELL / 2), way);
    } else {
      // Out over one edge, and in over another.
      const out = along(along(from, [0, -1], way[1] === 0 ? 0 : BEAM_DROP), way, CELL / 2 + 6);
      const back = along(along(to, [0, -1], way[1] === 0 ? 0 : BEAM_DROP), way, -CELL / 2 - 6);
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
 * @param {Set<number>} taken
 * @returns {void}
 */
function drawLob(layer, lob, taken) {
  const group = draw(layer, "g", { class: "lob" });
  const [from, to] = [centre(lob.from), centre(lob.to)];
  const [dx, dy] = heading(from, to);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const middle = along(from, [dx, dy], length / 2);
  // Bowing toward the middle of the board keeps the arc inside the picture.
  const inward = heading(middle, [(replay.cols * CELL) / 2, (replay.rows * CELL) / 2]);
  const bend = along(middle, [dy, -dx], (inward[0] * dy - inward[1] * dx < 0 ? -0.3 : 0.3) * length);
  const [start, end] = [along(from, heading(from, bend), 24), along(to, heading(to, bend), taken.has(lob.to) ? 37 : 28)];
  const d = `M${start}Q${bend} ${end}`;
  draw(group, "path", { class: "halo", d });
  draw(group, "path", { class: "line", d });
  drawHead(group, end, heading(bend, to));
}
