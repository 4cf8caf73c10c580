// What a step points out on the board. Each mark has a shape of its own, so that none depends on its colour.

import { drawActor, drawArt, groupAt } from "./art.js";
import { cellsOf, conditionOf, replay } from "./data.js";
import { draw } from "./dom.js";
import { CELL, HAS_ROW_BELOW, along, centre, corner, distance, heading, place } from "./geometry.js";
import { drawHead } from "./strokes.js";

/** @import { Actor } from "./data.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Scene } from "./timeline.js" */

export const TILE = { x: 1.5, y: 1.5, width: CELL - 3, height: CELL - 3, rx: 7 };

/** The marks that are a tile under the piece. */
const TILES = ["actor", "grazed", "blast", "reach", "blocked"];

/** Those that are a shape over it. */
const SHAPES = ["target", "rival", "destroyed", "merged", "differs"];

/**
 * @param {Element} under  A group below the pieces, placed at the cell.
 * @param {Element} over  One above them.
 * @param {string} mark
 * @returns {void}
 */
export function drawMark(under, over, mark) {
  if (TILES.includes(mark)) draw(under, "rect", { ...TILE, class: `mark-${mark}` });
  if (SHAPES.includes(mark)) draw(over, "use", { href: `#shape-${mark}`, class: `mark-${mark}` });
  if (mark === "actor") drawArt(over, "acting");
}

/**
 * @param {Element} layer
 * @param {number[]} cells
 * @returns {void}
 */
export function drawOutline(layer, cells) {
  const inside = new Set(cells);
  const edges = cells.map((cell) => {
    const [[x, y], [col]] = [corner(cell), place(cell)];
    return [
      inside.has(cell - replay.cols) ? "" : `M${x} ${y}h${CELL}`,
      inside.has(cell + replay.cols) ? "" : `M${x} ${y + CELL}h${CELL}`,
      col > 0 && inside.has(cell - 1) ? "" : `M${x} ${y}v${CELL}`,
      col + 1 < replay.cols && inside.has(cell + 1) ? "" : `M${x + CELL} ${y}v${CELL}`,
    ].join("");
  });
  draw(layer, "path", { class: "outline", d: edges.join("") });
}

/**
 * @param {number} cell  On the edge.
 * @param {Scene} scene
 * @returns {Point} Off the board, and along the stroke that leads there if one does.
 */
function wayOut(cell, { frame }) {
  const [col, row] = place(cell);
  /** @type {Point[]} */
  const sides = [[0, 1], [0, -1], [-1, 0], [1, 0]];
  const outward = sides.filter((_, side) => [row === replay.rows - 1, row === 0, col === 0, col === replay.cols - 1][side]);
  const led = (frame.strokes ?? []).map(cellsOf).filter((cells) => cells.length > 1 && cells.at(-1) === cell);
  const ways = led.map((cells) => heading(centre(cells[cells.length - 2]), centre(cell)));
  return ways.find(([dx, dy]) => outward.some(([x, y]) => x * dx + y * dy > 0)) ?? outward[0] ?? sides[0];
}

/**
 * The ghost of what has left by an edge cell: the nearest actor that has just gone, or else a piece.
 * @param {Element} layer
 * @param {number} cell
 * @param {Actor[]} actors
 * @param {Scene} scene
 * @returns {void}
 */
export function drawEscape(layer, cell, actors, scene) {
  const { states, earlier } = scene;
  const [leaver] = [...states.keys()]
    .filter((actor) => conditionOf(states[actor]) === "gone" && conditionOf(earlier[actor]) !== "gone")
    .sort((one, other) => distance(states[one][0], cell) - distance(states[other][0], cell));
  const way = wayOut(cell, scene);
  const hasRoom = HAS_ROW_BELOW && way[1] === 1;
  const group = groupAt(layer, hasRoom ? cell + replay.cols : cell);
  const [x, y] = along([0, 0], way, hasRoom ? 0 : 12);
  const ghost = draw(draw(group, "g", { transform: `translate(${x} ${y})` }), "g", { class: "ghost" });
  ghost.setAttribute("style", `--from:${along([0, 0], way, hasRoom ? -CELL : -12).join("px,")}px`);
  if (leaver === undefined) drawArt(ghost, "piece");
  else drawActor(ghost, actors[leaver], states[leaver]);
  if (!hasRoom) drawHead(draw(group, "g", { class: "exit" }), along([CELL / 2, CELL / 2], way, 37 / Math.max(...way.map(Math.abs))), way);
}
