// Draws one scene on a board.

import { drawAreas, drawTaken } from "./areas.js";
import { drawActor, drawArt, drawChange, drawValue, groupAt } from "./art.js";
import { drawBody } from "./bodies.js";
import { conditionOf, eachChange, replay, statsOf } from "./data.js";
import { draw } from "./dom.js";
import { CELL, GUTTER, HEIGHT, WIDTH, corner, distance, isBelow } from "./geometry.js";
import { TILE, drawEscape, drawMark, drawOutline } from "./marks.js";
import { carryPieces, face, slidePieces, walk } from "./motion.js";
import { drawStrokes } from "./strokes.js";

/** @import { Actor } from "./data.js" */
/** @import { Scene } from "./timeline.js" */

/**
 * @param {number} cell
 * @returns {string} TILE as a path, so that thousands are one element.
 */
function tileAt(cell) {
  const [[x, y], r] = [corner(cell), TILE.rx];
  const side = TILE.width - 2 * r;
  const turn = `a${r} ${r} 0 0 1`;
  return `M${x + TILE.x + r} ${y + TILE.y}h${side}${turn} ${r} ${r}v${side}${turn} -${r} ${r}h-${side}${turn} -${r} -${r}v-${side}${turn} ${r} -${r}`;
}

export class BoardView {
  /**
   * @param {SVGSVGElement} svg
   * @param {Actor[]} actors
   */
  constructor(svg, actors) {
    const { rows, cols } = replay;
    const cells = [...Array(rows * cols).keys()];
    svg.setAttribute("viewBox", `${-GUTTER} ${-GUTTER} ${WIDTH} ${HEIGHT}`);
    const above = replay.rowsAbove * cols;
    draw(svg, "path", { class: "tile", d: cells.slice(above).map(tileAt).join("") });
    draw(svg, "path", { class: "sky", d: cells.slice(0, above).map(tileAt).join("") });
    for (let col = 0; col < cols; col++) drawArt(groupAt(svg, rows * cols + col), "below");
    const layers = ["under", "pieces", "lines", "numbers", "over", "actors", "top"];
    const [under, pieces, lines, numbers, over, figures, top] = layers.map((name) => draw(svg, "g", { class: name }));
    this.layers = { under, lines, over, figures, top };
    this.cells = cells.map((cell) => ({ groups: [groupAt(pieces, cell), groupAt(numbers, cell)], value: NaN, classes: "" }));
    this.svg = svg;
    this.actors = actors;
  }

  /**
   * @param {Scene} scene
   * @param {number[]} differing  The cells that the other side's board has otherwise.
   * @param {boolean} animated
   * @returns {void}
   */
  show(scene, differing, animated) {
    const { frame, values } = scene;
    const { under, lines, over, top } = this.layers;
    for (const animation of this.svg.getAnimations({ subtree: true })) animation.cancel();
    for (const layer of Object.values(this.layers)) layer.replaceChildren();
    const classes = values.map(() => "cell");
    for (const [mark, cells] of Object.entries(frame.marks ?? {})) {
      for (const cell of cells) {
        if (mark === "escaped") drawEscape(over, cell, this.actors, scene);
        else drawMark(groupAt(under, cell), groupAt(over, cell), mark);
        if (!isBelow(cell)) classes[cell] += ` ${mark}`;
      }
    }
    if (frame.marks?.reach) drawOutline(under, frame.marks.reach);
    values.forEach((value, cell) => this.showCell(cell, value, classes[cell]));
    this.showActors(scene, animated);
    drawStrokes(lines, top, scene);
    if (!replay.amounts) drawTaken(under, scene);
    drawAreas(lines, top, frame);
    // Values that were carried have not risen or fallen, and badges on hundreds of cells would say nothing.
    const carried = frame.strokes?.some((stroke) => stroke.kind === "stream" || (stroke.kind === "turn" && stroke.quarters > 0));
    if (replay.amounts && !carried && !frame.gains) eachChange(frame, (cell, amount) => drawChange(groupAt(top, cell), amount));
    for (const cell of differing) drawMark(under, groupAt(top, cell), "differs");
    if (animated) slidePieces(lines, scene, (cell) => this.cells[cell].groups);
    if (animated && carried) carryPieces(scene, (cell) => this.cells[cell].groups);
  }

  /**
   * @param {number} index
   * @param {number} value
   * @param {string} classes
   * @returns {void}
   */
  showCell(index, value, classes) {
    const cell = this.cells[index];
    // What moves is drawn afresh, so that its animation starts again.
    if (value !== cell.value || classes.includes("moved")) drawValue(cell.groups[0], cell.groups[1], value);
    if (classes !== cell.classes) for (const group of cell.groups) group.setAttribute("class", classes);
    Object.assign(cell, { value, classes });
  }

  /**
   * @param {Scene} scene
   * @param {boolean} animated
   * @returns {void}
   */
  showActors(scene, animated) {
    const { frame, states, earlier } = scene;
    const present = [...states.keys()].filter((actor) => conditionOf(states[actor]) !== "gone");
    for (const actor of present) {
      const [[cell], [from]] = [states[actor], earlier[actor]];
      const mover = draw(groupAt(this.layers.figures, cell), "g", { class: actor === frame.focus ? "focus" : "" });
      const middle = this.actors[actor].body
        ? drawBody(mover, this.actors[actor], actor, states[actor])
        : this.drawSingle(mover, actor, present, scene);
      const gain = statsOf(states[actor])[0] - statsOf(earlier[actor])[0];
      if (gain) drawChange(middle, gain);
      if (animated && from !== cell) walk(mover, from, cell, frame);
      if (animated) face(mover, earlier[actor], states[actor]);
    }
  }

  /**
   * @param {Element} parent
   * @param {number} actor
   * @param {number[]} present
   * @param {Scene} scene
   * @returns {Element}
   */
  drawSingle(parent, actor, present, { frame, states }) {
    const [cell] = states[actor];
    // Where cells are tiny, an actor grows into the room around it.
    const gaps = present.filter((other) => other !== actor).map((other) => distance(cell, states[other][0]));
    // Those that share a cell stand side by side in it, and a crowd in rows.
    const sharing = present.filter((other) => states[other][0] === cell);
    const [place, abreast] = [sharing.indexOf(actor), Math.ceil(Math.sqrt(sharing.length))];
    const shares = [((place % abreast) + 0.5) / abreast, (Math.floor(place / abreast) + 0.5) / Math.ceil(sharing.length / abreast)];
    const room = sharing.length > 2 ? 1.2 / abreast : sharing.length > 1 ? 0.75 : Math.min(3, ...gaps);
    const shift = shares.map((share) => `${(share - 0.5) * CELL}px`);
    const sized = draw(parent, "g", { class: "sized", style: `--room:${room};--shift:${shift}` });
    if (actor === frame.focus && !isBelow(cell)) draw(sized, "circle", { class: "spot", cx: CELL / 2, cy: CELL / 2, r: 31 });
    drawActor(sized, this.actors[actor], states[actor]);
    return sized;
  }
}
