// What each drawing and mark means.

import { drawRegion, drawTurn } from "./areas.js";
import { drawActor, drawArt } from "./art.js";
import { drawBody } from "./bodies.js";
import { replay } from "./data.js";
import { add, draw } from "./dom.js";
import { TILE, drawMark } from "./marks.js";

/** The marks that colour a piece, and so are shown on one. */
const ON_A_PIECE = ["piece", "actor", "target", "rival", "grazed", "blocked", "merged"];

/**
 * @param {Element} list
 * @returns {void}
 */
export function drawLegend(list) {
  for (const [key, label] of replay.legend) {
    const icon = addEntry(list, label);
    const [under, cell, over] = [draw(icon, "g"), draw(icon, "g", { class: `cell ${key}` }), draw(icon, "g")];
    const cast = replay.cast.findIndex(({ id }) => id === key);
    if (cast >= 0) drawMember(over, cast);
    else if (key === "grouped") drawRegion(over, [0], 0);
    else if (key === "turned") drawTurn(over, { kind: "turn", from: 0, to: 0, quarters: 1 });
    else if (key === "escaped") drawEscaped(over);
    else if (key === "empty" || replay.terrain.some(([, id]) => id === key)) drawArt(cell, key);
    else if (ON_A_PIECE.includes(key)) drawArt(cell, "piece");
    drawMark(under, over, key);
    if (key === "differs") icon.setAttribute("viewBox", "-6 38 28 28");
    else icon.prepend(draw(icon, "rect", { ...TILE, class: "tile" }));
    const resting = replay.cast[cast]?.resting;
    if (resting) drawActor(addEntry(list, resting), { cast, label: "", start: [] }, [0, 1]);
  }
}

/**
 * @param {Element} list
 * @param {string} label
 * @returns {Element} Its icon.
 */
function addEntry(list, label) {
  const item = add(list, "li");
  const icon = draw(item, "svg", { viewBox: "-4 -4 68 68", "aria-hidden": "true" });
  add(item, "span", label);
  return icon;
}

/**
 * @param {Element} icon
 * @param {number} cast
 * @returns {void}
 */
function drawMember(icon, cast) {
  const isCross = replay.sides[0].actors.some((actor) => actor.cast === cast && actor.body === "cross");
  if (isCross) drawBody(draw(icon, "g", { transform: "translate(19 19) scale(0.37)" }), { cast, label: "", body: "cross", start: [] }, 0, [0, 0, 0]);
  else drawActor(icon, { cast, label: "", start: [] }, [0, 0]);
}

/**
 * @param {Element} icon
 * @returns {void}
 */
function drawEscaped(icon) {
  const ghost = draw(icon, "g", { class: "ghost" });
  drawArt(ghost, "piece");
  if (!ghost.firstChild) drawActor(ghost, { cast: replay.cast.length - 1, label: "", start: [] }, [0, 2]);
}
