// Strokes that take in many cells: regions, squares that turn, and streams.

import { drawValue, groupAt } from "./art.js";
import { hueOf } from "./bodies.js";
import { eachChange, replay } from "./data.js";
import { draw } from "./dom.js";
import { CELL, along, centre, corner, heading, place } from "./geometry.js";
import { drawHead } from "./strokes.js";

/** @import { Frame, Stream, Turn } from "./data.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Scene } from "./timeline.js" */

/** How far from the middle of a cell an outline runs: inside it, so that regions that touch stay apart. */
const REACH = CELL / 2 - 3;

/** @type {Point[]} */
const SIDES = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/**
 * @param {Element} under  A layer below the numbers.
 * @param {Element} over  One above everything.
 * @param {Frame} frame
 * @returns {void}
 */
export function drawAreas(under, over, frame) {
  for (const [index, stroke] of (frame.strokes ?? []).entries()) {
    if (stroke.kind === "region") drawRegion(under, stroke.cells, index);
    else if (stroke.kind === "turn") drawTurn(over, stroke);
    else if (stroke.kind === "stream") drawStream(under, stroke);
  }
}

/**
 * The pieces that have just been taken from a region, faintly.
 * @param {Element} layer
 * @param {Scene} scene
 * @returns {void}
 */
export function drawTaken(layer, { frame, values }) {
  const inRegions = new Set((frame.strokes ?? []).flatMap((stroke) => (stroke.kind === "region" ? stroke.cells : [])));
  eachChange(frame, (cell, amount) => {
    if (values[cell] !== 0 || !inRegions.has(cell)) return;
    const copy = draw(groupAt(layer, cell), "g", { class: "cell taken" });
    drawValue(copy, copy, -amount);
  });
}

/**
 * @param {Element} layer
 * @param {number[]} cells
 * @param {number} index
 * @returns {void}
 */
export function drawRegion(layer, cells, index) {
  const inside = new Set(cells);
  /** @type {(place: Point) => boolean} */
  const holds = ([col, row]) => col >= 0 && col < replay.cols && inside.has(row * replay.cols + col);
  const edges = cells.flatMap((cell) =>
    SIDES.filter((out) => !holds(along(place(cell), out, 1))).map((out) => {
      const ends = [1, -1].map((sense) => {
        const way = along([0, 0], [-out[1], out[0]], sense);
        const beside = along(place(cell), way, 1);
        const length = !holds(beside) ? REACH : holds(along(beside, out, 1)) ? CELL - REACH : CELL / 2;
        return along(along(centre(cell), out, REACH), way, length);
      });
      return `M${ends.join("L")}`;
    }),
  );
  const group = draw(layer, "g", { class: "region", style: hueOf(index) });
  draw(group, "path", { class: "tint", d: cells.map((cell) => `M${corner(cell)}h${CELL}v${CELL}h-${CELL}z`).join("") });
  draw(group, "path", { class: "line", d: edges.join("") });
}

/**
 * A frame round the square, with arrows along it and its angle.
 * @param {Element} layer
 * @param {Turn} turn
 * @returns {void}
 */
export function drawTurn(layer, { from, to, quarters }) {
  const [x, y] = corner(from);
  const side = corner(to)[0] + CELL - x;
  const group = draw(layer, "g", { class: "turn", transform: `translate(${x} ${y})` });
  for (const part of ["halo", "line"]) draw(group, "rect", { class: part, width: side, height: side, rx: 9 });
  if (quarters === 0) return;
  for (const [dx, dy] of SIDES) {
    drawHead(draw(group, "g", { transform: `translate(${along([side / 2, side / 2], [dx, dy], side / 2)}) scale(1.5)` }), [0, 0], [-dy, dx]);
  }
  if (from === to) return;
  const label = draw(draw(group, "g", { transform: "translate(12 0)" }), "g", { class: "tag" });
  draw(label, "rect", { class: "disc", x: -22, y: -11, width: 44, height: 22, rx: 11 });
  draw(label, "text", {}, `${90 * quarters}°`);
}

/**
 * @param {Element} layer
 * @param {Stream} stream
 * @returns {void}
 */
function drawStream(layer, { cells }) {
  const group = draw(layer, "g", { class: "stream" });
  const points = cells.map(centre);
  draw(group, "path", { class: "glow", d: `M${points.join("L")}` });
  points.slice(1).forEach((point, index) => {
    const way = heading(points[index], point);
    drawHead(group, along(point, way, -CELL / 2), way);
  });
}
