// The movement that leads into a frame. The frame is already drawn as it ends, so none of this is needed to read it.

import { drawValue, groupAt } from "./art.js";
import { cellsOf, eachChange } from "./data.js";
import { draw } from "./dom.js";
import { along, corner } from "./geometry.js";

/** @import { Frame } from "./data.js" */
/** @import { Scene } from "./timeline.js" */

const SLIDE_MILLISECONDS = 260;

/**
 * @param {Element} element  Drawn at the last of the cells.
 * @param {number[]} cells
 * @param {number} duration
 * @returns {Animation}
 */
function travel(element, cells, duration) {
  const end = corner(cells[cells.length - 1]);
  const stops = cells.map((cell) => ({ transform: `translate(${along(corner(cell), end, -1).join("px,")}px)` }));
  return element.animate(stops, { duration, easing: "ease-in-out" });
}

/**
 * Moves an actor along the frame's path between the two cells, or else straight.
 * @param {Element} element
 * @param {number} from
 * @param {number} to
 * @param {Frame} frame
 * @returns {void}
 */
export function walk(element, from, to, frame) {
  const paths = (frame.strokes ?? []).map(cellsOf);
  const cells = paths.find((path) => path[0] === from && path.at(-1) === to) ?? [from, to];
  travel(element, cells, Math.min(200 + 80 * cells.length, 900));
}

/**
 * Copies of the pieces as they were slide into place; only then is what they became shown.
 * @param {Element} layer
 * @param {Scene} scene
 * @param {(cell: number) => Element[]} drawnAt
 * @returns {void}
 */
export function slidePieces(layer, { frame, values }, drawnAt) {
  const slides = (frame.strokes ?? []).filter((stroke) => stroke.kind === "slide");
  if (slides.length === 0) return;
  const before = [...values];
  eachChange(frame, (cell, amount) => (before[cell] -= amount));
  const [starts, ends] = [new Set(slides.map(({ from }) => from)), new Set(slides.map(({ to }) => to))];
  const waiting = [...ends].filter((cell) => before[cell] !== 0 && !starts.has(cell));
  for (const { from, to } of [...waiting.map((cell) => ({ from: cell, to: cell })), ...slides]) {
    const copy = draw(groupAt(layer, to), "g", { class: "cell sliding" });
    drawValue(copy, copy, before[from]);
    travel(copy, [from, to], SLIDE_MILLISECONDS).onfinish = () => copy.remove();
  }
  for (const element of [...ends].flatMap(drawnAt)) element.animate({ opacity: [0, 0] }, SLIDE_MILLISECONDS);
}
