// Fits a board to its place. One too large to read there is shown in part, following the action, with a map.

import { DIGIT_WIDTH } from "./art.js";
import { conditionOf, replay } from "./data.js";
import { add, draw, find } from "./dom.js";
import { CELL, GUTTER, HEIGHT, WIDTH, isBelow, place } from "./geometry.js";

/** @import { Scene } from "./timeline.js" */

const LABELLED = replay.sides.some((side) => side.actors.some(({ label, start }) => label && !isBelow(start[0])));

/** Longer numbers are rare, and are squeezed. */
const NUMBER_EMS = replay.numbered ? Math.min(String(replay.highest).length, 4) * DIGIT_WIDTH : 0;

/** The smallest cell, in pixels, in which what it bears can be read. */
const READABLE = Math.max(9, LABELLED ? 22 : 0, replay.numbered ? Math.max(15, 9.7 * NUMBER_EMS) : 0);

/** The cell of a board that is shown in part. */
const CLOSE_UP = 1.25 * READABLE;

export class Stage {
  /**
   * @param {HTMLElement} root
   * @param {() => void} switchZoom
   */
  constructor(root, switchZoom) {
    this.root = root;
    this.window = find(".window", HTMLElement, root);
    this.picture = find(".board", SVGSVGElement, root);
    this.button = find(".zoom", HTMLButtonElement, root);
    this.button.title = this.button.ariaLabel = replay.words.zoom;
    this.button.addEventListener("click", switchZoom);
    const map = find(".map", SVGSVGElement, root);
    map.setAttribute("viewBox", `0 0 ${replay.cols} ${replay.rows}`);
    this.dots = ["filled", "peopled"].map((kind) => draw(map, "path", { class: kind }));
    this.seen = draw(map, "rect", { class: "seen" });
    this.rulers = /** @type {const} */ (["cols", "rows"]).map((axis) => {
      const ruler = find(`.${axis}`, HTMLElement, root);
      const first = replay.origin - (axis === "rows" ? replay.rowsAbove : 0);
      return Array.from({ length: replay[axis] }, (_, index) => add(ruler, "span", String(first + index)));
    });
    root.style.setProperty("--shape", String(WIDTH / HEIGHT));
    root.style.setProperty("--longest", String(NUMBER_EMS));
    this.whole = false;
    this.cell = CELL;
    /** @type {number[]} */
    this.subject = [];
    this.window.addEventListener("scroll", () => this.showSeen());
    new ResizeObserver(() => this.fit()).observe(root);
  }

  /** @returns {void} */
  fit() {
    const { clientWidth: width, clientHeight: height, style, classList } = this.root;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const type = Math.min(Math.max(0.26 * CELL * Math.min(width / WIDTH, height / HEIGHT), 10), 1.1 * rem);
    const [across, down] = [Math.max(String(replay.rows).length, replay.rowsAbove ? 2 : 1) * DIGIT_WIDTH * type + 3, 1.3 * type].map(Math.ceil);
    const fitting = Math.min(CELL * Math.min((width - across - 1) / WIDTH, (height - down - 1) / HEIGHT), 8 * rem);
    const tooLarge = fitting < READABLE;
    const cell = (this.cell = tooLarge && !this.whole ? CLOSE_UP : Math.max(fitting, 1));
    const sizes = { type, across, down, cell, gutter: (GUTTER * cell) / CELL, width: (WIDTH * cell) / CELL, height: (HEIGHT * cell) / CELL };
    for (const [name, size] of Object.entries(sizes)) style.setProperty(`--${name}`, `${size}px`);
    style.setProperty("--smallness", String(Math.max(40 / cell, 1)));
    classList.toggle("dense", cell < Math.max(34, 18 * NUMBER_EMS));
    classList.toggle("close-up", tooLarge && !this.whole);
    this.button.hidden = !tooLarge;
    this.button.ariaPressed = String(!this.whole);
    this.rulers.forEach((labels, axis) => {
      const needed = axis === 0 ? String(replay.cols).length * DIGIT_WIDTH * type + 2 : type;
      const every = [1, 2, 5].find((step) => step * cell >= needed) ?? 10;
      for (const label of labels) label.classList.toggle("skipped", Number(label.textContent) % every !== 0);
    });
    this.follow("instant");
  }

  /**
   * @param {Scene} scene
   * @param {number[]} subject  The cells to keep in view, the most important first.
   * @param {boolean} animated
   * @returns {void}
   */
  show({ values, states }, subject, animated) {
    const filled = [...values.keys()].filter((cell) => values[cell] !== 0);
    const peopled = states.filter((state) => conditionOf(state) !== "gone").map(([cell]) => cell);
    [filled, peopled].forEach((cells, kind) => {
      this.dots[kind].setAttribute("d", cells.map((cell) => `M${place(cell)}h1v1h-1z`).join(""));
    });
    if (subject.length > 0) this.subject = subject;
    else if (this.subject.length === 0) this.subject = peopled;
    this.follow(animated ? "smooth" : "instant");
  }

  /** @returns {[number, number]} How many columns and rows the window holds. */
  span() {
    const rulers = find(".corner", HTMLElement, this.root);
    const { clientWidth, clientHeight } = this.window;
    return [(clientWidth - rulers.offsetWidth) / this.cell, (clientHeight - rulers.offsetHeight) / this.cell];
  }

  /** @returns {[number, number]} The column and the row at the window's corner. */
  start() {
    return [this.window.scrollLeft / this.cell - GUTTER / CELL, this.window.scrollTop / this.cell - GUTTER / CELL];
  }

  /**
   * Brings as much of the subject into view as fits, unless it is there already.
   * @param {ScrollBehavior} behavior
   * @returns {void}
   */
  follow(behavior) {
    if (!this.root.classList.contains("close-up") || this.subject.length === 0) return;
    const [span, start] = [this.span(), this.start()];
    let [low, high] = [place(this.subject[0]), place(this.subject[0])];
    for (const [x, y] of this.subject.map(place)) {
      const [left, top, right, bottom] = [Math.min(low[0], x), Math.min(low[1], y), Math.max(high[0], x), Math.max(high[1], y)];
      if (right - left + 1 <= span[0] && bottom - top + 1 <= span[1]) [low, high] = [[left, top], [right, bottom]];
    }
    // The margin keeps it from under the map, too.
    const inView = [0, 1].every((axis) => low[axis] >= start[axis] + span[axis] / 8 && high[axis] + 1 <= start[axis] + span[axis] * 0.75);
    const [left, top] = [0, 1].map((axis) => ((low[axis] + high[axis] + 1 - span[axis]) / 2 + GUTTER / CELL) * this.cell);
    if (!inView) this.window.scrollTo({ left, top, behavior });
    this.showSeen();
  }

  /** @returns {void} */
  showSeen() {
    const [[x, y], [width, height]] = [this.start(), this.span()];
    for (const [name, size] of Object.entries({ x, y, width, height })) this.seen.setAttribute(name, String(Math.max(size, 0)));
  }
}
