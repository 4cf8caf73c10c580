// What each drawing and mark means.

import { drawActor, drawArt } from "./art.js";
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
    if (cast >= 0) drawActor(over, { cast, label: "", start: [] }, [0, 0]);
    else if (key === "escaped") drawEscaped(over);
    else if (key === "empty") drawArt(cell, "empty");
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
 * @returns {void}
 */
function drawEscaped(icon) {
  const ghost = draw(icon, "g", { class: "ghost" });
  drawArt(ghost, "piece");
  if (!ghost.firstChild) drawActor(ghost, { cast: replay.cast.length - 1, label: "", start: [] }, [0, 2]);
}
