// One game on the page: its board, and the sentences beside it.

import { BoardView } from "./board.js";
import { replay, sentences } from "./data.js";
import { add, find } from "./dom.js";
import { Reel, framesOf, turnName } from "./timeline.js";

/** @import { Frame, Side } from "./data.js" */
/** @import { Moment } from "./timeline.js" */

/**
 * @param {Element} parent
 * @param {Frame} frame
 * @param {string[]} muted
 * @returns {void}
 */
function tell(parent, frame, muted = []) {
  for (const sentence of sentences(frame)) {
    const paragraph = add(parent, "p");
    paragraph.classList.toggle("muted", muted.includes(sentence));
    // Splitting on a group leaves cells, changes and routes at the odd places.
    sentence.split(/(\(\d+,\d+\)|\d+ → \d+|[→↓←↑](?: [→↓←↑])*$)/).forEach((part, index) => {
      if (index % 2 === 1) add(paragraph, "b", part);
      else paragraph.append(part);
    });
  }
}

export class SideView {
  /**
   * @param {Element} parent
   * @param {Side} side
   * @param {(step: number) => void} goToStep
   */
  constructor(parent, side, goToStep) {
    parent.append(find("#side", HTMLTemplateElement).content.cloneNode(true));
    const root = find(".side:last-child", HTMLElement, parent);
    find("h2", HTMLElement, root).textContent = side.title;
    this.side = side;
    this.reel = new Reel(side);
    this.stage = find(".stage", HTMLElement, root);
    this.picture = find(".board", SVGSVGElement, root);
    this.board = new BoardView(this.picture, side.posts);
    this.heading = find("h3", HTMLElement, root);
    this.steps = find(".steps", HTMLElement, root);
    this.told = find(".told", HTMLElement, root);
    this.earlier = find(".earlier", HTMLElement, root);
    this.now = find(".now", HTMLElement, root);
    this.goToStep = goToStep;
    this.turn = -1;
  }

  /**
   * @param {Moment} moment
   * @returns {Frame} This side's last frame of the turn, if the other side has more.
   */
  frameAt({ turn, step }) {
    const frames = framesOf(this.side, turn);
    return frames[Math.min(step, frames.length - 1)];
  }

  /**
   * @param {Moment} moment  The reel is already there.
   * @param {{differing: number[], shared: string[]}} contrast  With the other side: cells and sentences.
   * @param {boolean} playing
   * @returns {void}
   */
  show(moment, { differing, shared }, playing) {
    const frames = framesOf(this.side, moment.turn);
    const step = frames.indexOf(this.frameAt(moment));
    this.board.show(this.reel.values, frames[step], differing);
    this.picture.setAttribute("aria-label", `${turnName(moment.turn)}: ${replay.phrases[frames[step].step]}`);

    this.followAction();

    if (this.turn !== moment.turn) this.beginTurn(moment.turn, frames);
    [...this.steps.children].forEach((button, index) => {
      button.setAttribute("aria-current", index === step ? "step" : "false");
    });
    this.earlier.replaceChildren();
    for (const frame of frames.slice(0, step)) tell(add(this.earlier, "li"), frame);
    // A screen reader could not keep up with a running game.
    this.now.setAttribute("aria-live", playing ? "off" : "polite");
    this.now.replaceChildren();
    // Where the two sides say something different, that stands out.
    tell(this.now, frames[step], shared.length < frames[step].say.length ? shared : []);
    const salient = this.now.querySelector(".muted") ? find("p:not(.muted)", HTMLElement, this.now) : this.now;
    this.told.scrollTop = salient.offsetTop;
  }

  /**
   * Scrolls a board that is larger than its place.
   * @returns {void}
   */
  followAction() {
    const { stage, picture } = this;
    if (stage.scrollWidth <= stage.clientWidth && stage.scrollHeight <= stage.clientHeight) return;
    const subject = [".archer.focus", ".target", ".actor"].map((mark) => picture.querySelector(mark)).find(Boolean);
    subject?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {number} turn
   * @param {Frame[]} frames
   * @returns {void}
   */
  beginTurn(turn, frames) {
    this.turn = turn;
    this.heading.textContent = turnName(turn);
    this.steps.replaceChildren();
    frames.forEach((frame, step) => {
      add(this.steps, "button", replay.phrases[frame.step]).addEventListener("click", () => this.goToStep(step));
    });
  }
}
