// A small chart of one gauge over the turns.

import { replay } from "./data.js";
import { add, draw } from "./dom.js";
import { END, turnName } from "./timeline.js";

/** @import { Frame } from "./data.js" */
/** @import { Moment } from "./timeline.js" */

const LAST = Math.max(END - 1, 1);

/**
 * @param {Frame[]} frames
 * @param {number} gauge
 * @returns {number | undefined}
 */
function lastReading(frames, gauge) {
  return frames.filter((frame) => frame.readings).pop()?.readings?.[gauge];
}

export class Chart {
  /**
   * @param {Element} parent
   * @param {number} gauge
   * @param {(turn: number) => void} jump
   */
  constructor(parent, gauge, jump) {
    const figure = add(parent, "figure");
    const caption = add(figure, "figcaption");
    add(caption, "span", replay.gauges[gauge]);
    this.gauge = gauge;
    this.series = replay.sides.map((side) => {
      let latest = 0;
      return side.turns.map((frames) => (latest = lastReading(frames, gauge) ?? latest));
    });
    const readings = add(caption, "div");
    this.readings = this.series.map(() => add(readings, "b"));

    const plot = add(figure, "div");
    plot.className = "plot";
    const svg = draw(plot, "svg", { viewBox: `0 0 ${LAST} 100`, preserveAspectRatio: "none", "aria-hidden": "true" });
    const top = this.series.flat().reduce((high, value) => Math.max(high, value), 1);
    this.series.forEach((values, side) => {
      const points = values.map((value, turn) => `${turn},${(96 - (88 * value) / top).toFixed(1)}`).join(" ");
      if (side === 0) draw(svg, "polygon", { class: "area", points: `0,100 ${points} ${values.length - 1},100` });
      draw(svg, "polyline", { class: side === 0 ? "series" : "series mistaken", points });
    });
    this.cursor = draw(svg, "path", { class: "cursor" });

    /** @type {(event: MouseEvent) => number} */
    const turnUnder = (event) => {
      const { left, width } = svg.getBoundingClientRect();
      return Math.min(Math.max(Math.round(((event.clientX - left) / width) * LAST), 0), END - 1);
    };
    plot.addEventListener("click", (event) => jump(turnUnder(event)));
    plot.addEventListener("mousemove", (event) => {
      plot.dataset.turn = turnName(turnUnder(event));
      if (event.buttons === 1) jump(turnUnder(event));
    });
  }

  /**
   * @param {Moment} moment
   * @returns {void}
   */
  show({ turn, step }) {
    this.cursor.setAttribute("d", `M${Math.min(turn, END - 1)} 0v100`);
    this.series.forEach((values, side) => {
      const soFar = replay.sides[side].turns[turn]?.slice(0, step + 1) ?? [];
      const reading = lastReading(soFar, this.gauge) ?? values[Math.min(turn, values.length) - 1];
      this.readings[side].textContent = String(reading);
    });
  }
}
