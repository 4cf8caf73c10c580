// Actors that cover several cells.

import { drawActor, drawArt, facingGroup } from "./art.js";
import { facingOf } from "./data.js";
import { draw } from "./dom.js";
import { CELL } from "./geometry.js";

/** @import { Actor, State } from "./data.js" */

/** Keeps neighbours apart. */
const INSET = 4;

const [ARM, WAIST] = [CELL, CELL - 2 * INSET];
const CROSS = `M${INSET} ${INSET}v-${ARM}h${WAIST}v${ARM}h${ARM}v${WAIST}h-${ARM}v${ARM}h-${WAIST}v-${ARM}h-${ARM}v-${WAIST}z`;

/**
 * @param {number} index
 * @returns {string} A style under which neighbouring indexes look unlike.
 */
export function hueOf(index) {
  return `--hue:${(250 + 137.5 * index) % 360}`;
}

/**
 * @param {Element} parent  Placed at the actor's cell.
 * @param {Actor} actor
 * @param {number} index
 * @param {State} state
 * @returns {Element} A group of one cell's size in the body's middle, which holds the actor's drawing.
 */
export function drawBody(parent, actor, index, state) {
  const body = draw(parent, "g", { class: "body", style: hueOf(index) });
  const [cols, rows] = Array.isArray(actor.body) ? actor.body : [1, 1];
  if (actor.body === "cross") {
    const turning = facingGroup(body, state);
    draw(turning, "path", { class: "hull", d: CROSS });
    if (facingOf(state) !== undefined) drawFront(draw(turning, "g", { transform: `translate(0 ${-CELL})` }));
  } else {
    draw(body, "rect", { class: "hull", x: INSET, y: INSET, width: cols * CELL - 2 * INSET, height: rows * CELL - 2 * INSET, rx: 9 });
  }
  const middle = draw(body, "g", { transform: `translate(${((cols - 1) * CELL) / 2} ${((rows - 1) * CELL) / 2})` });
  drawActor(draw(middle, "g", { class: actor.body === "cross" ? "" : "emblem" }), actor, state);
  return middle;
}

/**
 * @param {Element} arm
 * @returns {void}
 */
function drawFront(arm) {
  drawArt(arm, "front");
  if (!arm.firstChild) draw(arm, "path", { class: "marked", d: "M30 14l16 30H14z" });
}
