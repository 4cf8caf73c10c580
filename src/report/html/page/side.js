// One game on the page: its board, and the sentences beside it.

import { BoardView } from "./board.js";
import { replay, sentences } from "./data.js";
import { add, centreIn, find } from "./dom.js";
import { showRoster } from "./roster.js";
import { Stage } from "./stage.js";
import { Reel, framesOf, turnName } from "./timeline.js";

/** @import { Contrast } from "./contrast.js" */
/** @import { Frame, Side } from "./data.js" */
/** @import { Moment, Scene } from "./timeline.js" */

/** A cell, a change or a route; then the particle or stop that must stay on its line. */
const SALIENT = /(\(\d+,\d+\)|\d+ → \d+|[→↓←↑](?: [→↓←↑])*$)([가-힣]*[.,;]?)/;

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
    const parts = sentence.split(SALIENT);
    paragraph.append(parts[0]);
    for (let index = 1; index < parts.length; index += 3) {
      const unbroken = add(paragraph, "span");
      add(unbroken, "b", parts[index]);
      unbroken.append(parts[index + 1]);
      paragraph.append(parts[index + 2]);
    }
  }
}

export class SideView {
  /**
   * @param {Element} parent
   * @param {Side} side
   * @param {{goToStep: (step: number) => void, switchZoom: () => void}} controls
   */
  constructor(parent, side, { goToStep, switchZoom }) {
    parent.append(find("#side", HTMLTemplateElement).content.cloneNode(true));
    this.root = find(".side:last-child", HTMLElement, parent);
    find("h2", HTMLElement, this.root).textContent = side.title;
    this.side = side;
    this.reel = new Reel(side);
    this.stage = new Stage(find(".stage", HTMLElement, this.root), switchZoom);
    this.board = new BoardView(this.stage.picture, side.actors);
    this.heading = find("h3", HTMLElement, this.root);
    this.steps = find(".steps", HTMLElement, this.root);
    this.told = find(".told", HTMLElement, this.root);
    this.earlier = find(".earlier", HTMLElement, this.root);
    this.now = find(".now", HTMLElement, this.root);
    this.roster = find(".roster", HTMLElement, this.root);
    this.goToStep = goToStep;
    /** @type {Frame | undefined} */
    this.frame = undefined;
  }

  /**
   * @param {Moment} moment
   * @param {Scene} scene
   * @param {Contrast} contrast
   * @param {{subject: number[], animated: boolean, playing: boolean}} manner
   * @returns {void}
   */
  show({ turn }, scene, contrast, { subject, animated, playing }) {
    const { frame } = scene;
    const frames = framesOf(this.side, turn);
    const step = frames.indexOf(frame);
    // A side that waits for the other does not act its last step again.
    const acts = animated && frame !== this.frame;
    this.frame = frame;
    this.root.classList.toggle("animated", acts);
    this.board.show(scene, contrast.cells, acts);
    this.stage.show(scene, subject, animated);
    this.stage.picture.ariaLabel = `${turnName(turn)}: ${replay.phrases[frame.step]}`;
    showRoster(this.roster, this.side.actors, scene, contrast.actors);
    this.heading.textContent = turnName(turn);
    this.showSteps(frames, step);

    this.earlier.replaceChildren();
    for (const before of frames.slice(0, step)) tell(add(this.earlier, "li"), before);
    // A screen reader could not keep up with a running game.
    this.now.ariaLive = playing ? "off" : "polite";
    this.now.dataset.step = contrast.step ? replay.phrases[frame.step] : "";
    this.now.replaceChildren();
    // Where the two sides say something different, that stands out.
    tell(this.now, frame, contrast.shared.length < frame.say.length ? contrast.shared : []);
    const salient = this.now.querySelector(".muted") ? find("p:not(.muted)", HTMLElement, this.now) : this.now;
    this.told.scrollTop = salient.offsetTop;
  }

  /**
   * The buttons are kept from turn to turn, and focus stays among them.
   * @param {Frame[]} frames
   * @param {number} current
   * @returns {void}
   */
  showSteps(frames, current) {
    const { steps } = this;
    const hadFocus = document.hasFocus() && steps.contains(document.activeElement);
    for (const spare of [...steps.children].slice(frames.length)) spare.remove();
    for (let step = steps.children.length; step < frames.length; step++) {
      add(steps, "button").addEventListener("click", () => this.goToStep(step));
    }
    [...steps.children].forEach((button, step) => {
      button.textContent = replay.phrases[frames[step].step];
      button.ariaCurrent = step === current ? "step" : "false";
    });
    const button = find("[aria-current=step]", HTMLElement, steps);
    if (hadFocus) button.focus({ preventScroll: true });
    steps.classList.toggle("long", steps.scrollWidth > steps.clientWidth);
    centreIn(steps, button);
  }
}
