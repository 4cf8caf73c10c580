// The movement that leads into a frame. The frame is already drawn as it ends, so none of this is needed to read it.

import { drawValue, groupAt } from "./art.js";
import { cellsOf, eachChange, facingOf } from "./data.js";
import { draw } from "./dom.js";
import { along, corner, place } from "./geometry.js";

/** @import { Frame, State, Turn } from "./data.js" */
/** @import { Scene } from "./timeline.js" */

const SLIDE_MILLISECONDS = 260;
const QUARTER_TURN_MILLISECONDS = 420;

/**
 * @param {Element} element  Drawn at the last of the cells.
 * @param {number[]} cells
 * @param {number} duration
 * @returns {Animation}
 */
function travel(element, cells, duration) {
  const end = corner(cells[cells.length - 1]);
  const stops = cells.map((cell) => ({ translate: `${along(corner(cell), end, -1).join("px ")}px` }));
  return element.animate(stops, { duration, easing: "ease-in-out" });
}

/**
 * @param {Frame} frame
 * @param {number} cell
 * @returns {Turn | undefined} The square that has carried it round, if one has.
 */
function turnAround(frame, cell) {
  const turns = (frame.strokes ?? []).filter((stroke) => stroke.kind === "turn");
  return turns.find(({ from, to, quarters }) =>
    place(cell).every((at, axis) => quarters > 0 && place(from)[axis] <= at && at <= place(to)[axis]),
  );
}

/**
 * It stays upright, like a seat on a big wheel.
 * @param {Element} element  Drawn at the cell.
 * @param {number} cell
 * @param {Turn} turn
 * @returns {void}
 */
function swing(element, cell, { from, to, quarters }) {
  const [x, y] = along(along(corner(cell), corner(from), -0.5), corner(to), -0.5);
  const stops = Array.from({ length: 6 * quarters + 1 }, (_, stop) => {
    const angle = ((stop / 6 - quarters) * Math.PI) / 2;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { translate: `${x * cos - y * sin - x}px ${x * sin + y * cos - y}px` };
  });
  element.animate(stops, { duration: QUARTER_TURN_MILLISECONDS * Math.sqrt(quarters), easing: "ease-in-out" });
}

/**
 * Brings the pieces of a stream or of a turning square from where they were.
 * @param {Scene} scene
 * @param {(cell: number) => Element[]} drawnAt
 * @returns {void}
 */
export function carryPieces({ frame, values }, drawnAt) {
  for (const cell of values.keys()) {
    const turn = turnAround(frame, cell);
    if (turn) for (const element of drawnAt(cell)) swing(element, cell, turn);
  }
  for (const { cells } of (frame.strokes ?? []).filter((stroke) => stroke.kind === "stream")) {
    // Its ends are where things come from and go to.
    for (let index = 1; index < cells.length - 1; index++) {
      for (const element of drawnAt(cells[index])) travel(element, cells.slice(index - 1, index + 1), 2 * SLIDE_MILLISECONDS);
    }
  }
}

/**
 * Turns an actor the shorter way.
 * @param {Element} element
 * @param {State} earlier
 * @param {State} state
 * @returns {void}
 */
export function face(element, earlier, state) {
  const [from, to] = [facingOf(earlier), facingOf(state)];
  if (from === undefined || to === undefined || from === to) return;
  const start = to - (((to - from + 540) % 360) - 180);
  element.querySelector(".facing")?.animate({ rotate: [`${start}deg`, `${to}deg`] }, { duration: 360, easing: "ease-in-out" });
}

/**
 * Moves an actor round with its square, or along the frame's path between the two cells, or else straight.
 * @param {Element} element
 * @param {number} from
 * @param {number} to
 * @param {Frame} frame
 * @returns {void}
 */
export function walk(element, from, to, frame) {
  const turn = turnAround(frame, to);
  if (turn) return swing(element, to, turn);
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
