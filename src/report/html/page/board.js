// Draws a board, and the legend of what is drawn on it.

import { eachChange, replay } from "./data.js";
import { add, draw } from "./dom.js";
import { CELL, NUMBER_DROP, corner, drawArrow, drawBeam, drawLob } from "./strokes.js";

/** @import { Frame, Mark, Post } from "./data.js" */

const NUMBERED = replay.piece === "turret";
const DIGITS = String(replay.highest).length;
const DIGIT_SIZE = Math.min(22, 64 / DIGITS);
const TILE = { x: 1.5, y: 1.5, width: CELL - 3, height: CELL - 3, rx: 7 };

/**
 * @param {Element} cell
 * @param {number} value
 * @returns {void}
 */
function drawPiece(cell, value) {
  if (value > 0) draw(cell, "use", { href: `#${replay.piece}`, class: "piece" });
  else if (NUMBERED) draw(cell, "use", { href: "#rubble", class: "rubble" });
}

/**
 * Each mark has a shape of its own, so that none depends on its colour.
 * @param {Element} under  A group below the pieces, placed at the cell.
 * @param {Element} over  One above them.
 * @param {Mark | "reach" | "differs"} mark
 * @returns {void}
 */
function drawMark(under, over, mark) {
  switch (mark) {
    case "actor":
      draw(under, "rect", { ...TILE, class: "ring" });
      draw(over, "circle", { class: "disc", cx: 7, cy: 7, r: 10 });
      draw(over, "use", { href: "#bolt", class: "bolt", x: 7.5, y: 7 });
      break;
    case "target":
      draw(over, "use", { href: "#sights", class: "sights" });
      break;
    case "rival":
      draw(over, "rect", { ...TILE, class: "dashes" });
      break;
    case "grazed":
      draw(under, "rect", { ...TILE, class: "hatched" });
      break;
    case "blast":
    case "reach":
      draw(under, "rect", { ...TILE, class: mark });
      break;
    case "destroyed":
      draw(over, "use", { href: "#burst", class: "burst" });
      draw(over, "use", { href: "#cross", class: "cross" });
      break;
    case "escaped":
      draw(over, "use", { href: `#${replay.piece}`, class: "ghost" });
      break;
    case "differs":
      draw(over, "circle", { class: "unequal", cx: 8, cy: 52, r: 10 });
      draw(over, "path", { class: "sign", d: "M3 49.5h10M3 54.5h10M11 46l-6 12" });
      break;
    case "moved":
      break;
  }
}

/**
 * @param {Element} layer
 * @param {number} cell
 * @returns {Element}
 */
function groupAt(layer, cell) {
  return draw(layer, "g", { transform: `translate(${corner(cell)})` });
}

/**
 * @param {Post} post
 * @returns {string} The path around its reach.
 */
function outline(post) {
  const inside = new Set(post.reach);
  const edges = post.reach.map((cell) => {
    const [[x, y], col] = [corner(cell), cell % replay.cols];
    return [
      inside.has(cell - replay.cols) ? "" : `M${x} ${y}h${CELL}`,
      col > 0 && inside.has(cell - 1) ? "" : `M${x} ${y}v${CELL}`,
      col + 1 < replay.cols && inside.has(cell + 1) ? "" : `M${x + CELL} ${y}v${CELL}`,
    ].join("");
  });
  return edges.join("");
}

export class BoardView {
  /**
   * @param {SVGSVGElement} svg
   * @param {Post[]} posts
   */
  constructor(svg, posts) {
    const { rows, cols, origin } = replay;
    const gutter = NUMBERED ? 16 : 6;
    const labelSize = Math.min(9 + Math.max(rows, cols), 24);
    const [left, top] = [gutter + labelSize * (0.4 + String(rows).length * 0.6), gutter + labelSize + 2];
    const width = left + cols * CELL + gutter;
    const height = top + rows * CELL + (posts.length > 0 ? CELL + 10 : gutter);
    svg.setAttribute("viewBox", `${-left} ${-top} ${width} ${height}`);
    // Below this size the board scrolls, rather than shrink past reading.
    const smallest = (NUMBERED ? Math.max(DIGITS * 5.5, 18) : 12) / CELL;
    svg.style.minWidth = `${width * smallest}px`;
    svg.style.minHeight = `${height * smallest}px`;

    const labels = draw(svg, "g", { class: "labels", "font-size": labelSize });
    for (let row = 0; row < rows; row++) {
      draw(labels, "text", { x: (-left - gutter) / 2, y: (row + 0.5) * CELL }, String(row + origin));
    }
    for (let col = 0; col < cols; col++) {
      draw(labels, "text", { x: (col + 0.5) * CELL, y: (-top - gutter) / 2 }, String(col + origin));
    }
    const ground = draw(svg, "g");
    this.under = draw(svg, "g");
    const pieces = draw(svg, "g", { class: "pieces" });
    this.lines = draw(svg, "g");
    const numbers = draw(svg, "g", { class: "numbers" });
    const reached = new Set(posts.flatMap((post) => post.reach));
    this.cells = Array.from({ length: rows * cols }, (_, cell) => {
      const [x, y] = corner(cell);
      draw(ground, "rect", { ...TILE, x: x + TILE.x, y: y + TILE.y, class: reached.has(cell) ? "tile near" : "tile" });
      return { piece: groupAt(pieces, cell), number: groupAt(numbers, cell), value: -1 };
    });
    this.posts = posts;
    this.archers = posts.length > 0 ? drawWall(svg, posts) : [];
    this.over = draw(svg, "g");
  }

  /**
   * @param {number[]} values
   * @param {Frame} frame
   * @param {number[]} differing  The cells that the other side's board has otherwise.
   * @returns {void}
   */
  show(values, frame, differing) {
    for (const layer of [this.under, this.lines, this.over]) layer.replaceChildren();
    this.archers.forEach((archer, post) => archer.classList.toggle("focus", post === frame.post));
    if (frame.post !== undefined) {
      for (const cell of this.posts[frame.post].reach) this.mark(cell, "reach");
      draw(this.under, "path", { class: "bounds", d: outline(this.posts[frame.post]) });
    }
    const classes = values.map(() => "cell");
    for (const [mark, cells] of /** @type {[Mark, number[]][]} */ (Object.entries(frame.marks ?? {}))) {
      for (const cell of cells) {
        classes[cell] += ` ${mark}`;
        this.mark(mark === "escaped" ? cell + replay.cols : cell, mark);
      }
    }
    values.forEach((value, cell) => this.showCell(cell, value, classes[cell]));
    for (const stroke of frame.strokes ?? []) {
      if (stroke.kind === "beam") drawBeam(this.lines, stroke);
      else if (stroke.kind === "lob") drawLob(this.lines, stroke);
      else drawArrow(this.over, stroke, this.posts[stroke.post], stroke.post === frame.post);
    }
    if (NUMBERED) eachChange(frame, (cell, amount) => drawChange(groupAt(this.over, cell), amount));
    for (const cell of differing) this.mark(cell, "differs");
  }

  /**
   * @param {number} cell
   * @param {Mark | "reach" | "differs"} mark
   * @returns {void}
   */
  mark(cell, mark) {
    drawMark(groupAt(this.under, cell), groupAt(this.over, cell), mark);
  }

  /**
   * @param {number} index
   * @param {number} value
   * @param {string} classes
   * @returns {void}
   */
  showCell(index, value, classes) {
    const cell = this.cells[index];
    for (const group of [cell.piece, cell.number]) {
      group.setAttribute("class", classes);
      if (value === cell.value) continue;
      group.replaceChildren();
      if (NUMBERED) group.setAttribute("style", `--strength:${Math.round((100 * value) / replay.highest)}%`);
    }
    if (value === cell.value) return;
    cell.value = value;
    drawPiece(cell.piece, value);
    if (NUMBERED && value > 0) drawNumber(cell.number, String(value));
  }
}

/**
 * The plate keeps the number legible where a shot passes behind it.
 * @param {Element} group
 * @param {string} number
 * @returns {void}
 */
function drawNumber(group, number) {
  const [x, y] = [CELL / 2, CELL / 2 + NUMBER_DROP];
  const [width, height] = [Math.min(number.length * DIGIT_SIZE * 0.7 + 3, 42), DIGIT_SIZE];
  draw(group, "rect", { class: "plate", x: x - width / 2, y: y - height / 2, width, height, rx: 5 });
  draw(group, "text", { x, y, "font-size": DIGIT_SIZE }, number);
}

/**
 * @param {Element} group
 * @param {number} amount
 * @returns {void}
 */
function drawChange(group, amount) {
  const label = amount > 0 ? `+${amount}` : `−${-amount}`;
  const width = 8 + label.length * 8;
  const badge = draw(group, "g", { class: amount > 0 ? "change gain" : "change loss" });
  draw(badge, "rect", { x: CELL - width, y: 1, width, height: 18, rx: 9 });
  draw(badge, "text", { x: CELL - width / 2, y: 10 }, label);
}

/**
 * @param {Element} svg
 * @param {Post[]} posts
 * @returns {Element[]} The archers.
 */
function drawWall(svg, posts) {
  const top = replay.rows * CELL + 6;
  const battlements = "h12v9h12v-9h12v9h12v-9h12".repeat(replay.cols);
  draw(svg, "path", { class: "wall", d: `M0 ${top}${battlements}v${CELL - 6}q0 7-7 7H7q-7 0-7-7z` });
  return posts.map((post) => {
    const archer = draw(svg, "g", { class: "archer", transform: `translate(${post.col * CELL} ${top})` });
    draw(archer, "rect", { x: 5, y: 0, width: 50, height: 57, rx: 12 });
    for (const part of ["bow", "string"]) draw(archer, "use", { href: `#${part}`, class: part });
    draw(archer, "text", { x: CELL / 2, y: 47 }, post.label);
    return archer;
  });
}

/**
 * @param {Element} list
 * @returns {void}
 */
export function drawLegend(list) {
  for (const [key, label] of replay.legend) {
    const item = add(list, "li");
    const icon = draw(item, "svg", { viewBox: "-4 -4 68 68", "aria-hidden": "true" });
    draw(icon, "rect", { ...TILE, class: "tile" });
    const [under, cell, over] = [draw(icon, "g"), draw(icon, "g", { class: `cell ${key}` }), draw(icon, "g")];
    if (["piece", "actor", "target", "rival", "grazed"].includes(key)) drawPiece(cell, 1);
    if (key === "empty") drawPiece(cell, 0);
    else if (key !== "piece") drawMark(under, over, key);
    if (key === "differs") icon.setAttribute("viewBox", "-6 38 28 28");
    add(item, "span", label);
  }
}
