// Pieces and actors, drawn from the game's art.svg.
//
// That file defines drawings of one cell's size, by id: `logo`, `piece` (a cell that is not 0), one for each of the
// terrain and the cast, and if it likes `empty` (a cell that is 0), `below` (under each column), `acting` (on the cell
// marked so) and `front` (on the marked arm of a cross). What faces a way is drawn facing up.
// Its styles may set the variables at the top of board.css, and select on what is written here.

import { conditionOf, facingOf, replay, statsOf } from "./data.js";
import { draw } from "./dom.js";
import { CELL, corner } from "./geometry.js";

/** @import { Actor, State } from "./data.js" */

const TERRAIN = new Map(replay.terrain);

/** The width of a digit, in ems, in whichever font the system gave. */
export const DIGIT_WIDTH = (() => {
  const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText("0").width / 100;
})();

/**
 * @param {Element} layer
 * @param {number} cell
 * @returns {Element}
 */
export function groupAt(layer, cell) {
  return draw(layer, "g", { transform: `translate(${corner(cell)})`, "data-cell": cell });
}

/**
 * Draws nothing if the game has no such drawing.
 * @param {Element} parent
 * @param {string} id
 * @returns {void}
 */
export function drawArt(parent, id) {
  if (document.getElementById(id)) draw(parent, "use", { href: `#${id}`, class: id });
}

/**
 * @param {Element} piece  The group for the drawing.
 * @param {Element} number  The group for the number, which may be the same.
 * @param {number} value
 * @returns {void}
 */
export function drawValue(piece, number, value) {
  for (const group of [piece, number]) {
    group.replaceChildren();
    group.setAttribute("data-value", String(value));
    group.setAttribute("style", `--strength:${Math.round((100 * Math.max(value, 0)) / replay.highest)}%`);
  }
  drawArt(piece, TERRAIN.get(value) ?? (value === 0 ? "empty" : "piece"));
  if (replay.numbered && value !== 0 && !TERRAIN.has(value)) drawText(number, "number", String(value));
}

/**
 * @param {Element} parent
 * @param {State} state
 * @returns {Element} Where to draw what turns with the actor.
 */
export function facingGroup(parent, state) {
  const degrees = facingOf(state);
  return degrees === undefined ? parent : draw(parent, "g", { class: "facing", style: `rotate:${degrees}deg` });
}

/**
 * An actor bears its label, or else its first stat.
 * @param {Element} parent
 * @param {Actor} actor
 * @param {State} state
 * @returns {Element}
 */
export function drawActor(parent, actor, state) {
  const { id } = replay.cast[actor.cast];
  const figure = draw(parent, "g", { class: `figure ${conditionOf(state)}`, "data-cast": id });
  drawArt(actor.body ? figure : facingGroup(figure, state), id);
  const label = actor.label || String(statsOf(state)[0] ?? "");
  if (label) drawText(figure, "label", label);
  if (conditionOf(state) === "resting") draw(figure, "use", { href: "#shape-stars", class: "stars" });
  return figure;
}

/**
 * The styles place it, and fit it to its room.
 * @param {Element} parent
 * @param {"number" | "label"} role
 * @param {string} text
 * @returns {void}
 */
function drawText(parent, role, text) {
  draw(draw(parent, "g", { class: role, style: `--ems:${text.length * DIGIT_WIDTH}` }), "text", {}, text);
}

/**
 * @param {Element} parent
 * @param {number} amount
 * @returns {void}
 */
export function drawChange(parent, amount) {
  const label = amount > 0 ? `+${amount}` : `−${-amount}`;
  const width = 9 + label.length * DIGIT_WIDTH * 13;
  const badge = draw(parent, "g", { class: `change ${amount > 0 ? "gain" : "loss"}` });
  draw(badge, "rect", { x: CELL - width, y: 0, width, height: 17, rx: 8.5 });
  draw(badge, "text", { x: CELL - width / 2, y: 8.5 }, label);
}
