// The moments that the slider runs through, and each side's board at any of them.

import { eachChange, fill, replay } from "./data.js";

/** @import { Frame, Side, State } from "./data.js" */

/** @typedef {{turn: number, step: number}} Moment  `turn` indexes a side's `turns`, or is END. */

export const END = Math.max(...replay.sides.map((side) => side.turns.length));

/** @type {Moment[]} */
export const moments = [];

/** The first moment of each turn, and of END. @type {number[]} */
export const turnStarts = [];

for (let turn = 0; turn <= END; turn++) {
  turnStarts.push(moments.length);
  const steps = Math.max(...replay.sides.map((side) => framesOf(side, turn).length));
  for (let step = 0; step < steps; step++) moments.push({ turn, step });
}

/**
 * A game that is over goes on showing its ending while the other plays.
 * @param {Side} side
 * @param {number} turn
 * @returns {Frame[]}
 */
export function framesOf(side, turn) {
  return side.turns[turn] ?? [side.ending];
}

/**
 * @param {number} turn
 * @returns {number} The game's own number for it.
 */
export function turnNumber(turn) {
  return replay.firstTurn + turn - 1;
}

/**
 * @param {number} turn
 * @returns {string}
 */
export function turnName(turn) {
  if (turn === 0) return replay.words.start;
  return turn === END ? replay.words.end : fill(replay.words.turn, [turnNumber(turn)]);
}

/**
 * @param {number} number  The game's own number of a turn.
 * @param {number} step  Counted from 1.
 * @returns {number} The nearest moment that the page holds.
 */
export function momentAt(number, step) {
  const turn = Math.min(Math.max(number - replay.firstTurn + 1, 0), END);
  return Math.min(turnStarts[turn] + Math.max(step - 1, 0), (turnStarts[turn + 1] ?? moments.length) - 1);
}

/**
 * One side at one moment.
 * @typedef {object} Scene
 * @property {Frame} frame  The side's last frame of the turn, if the other side has more.
 * @property {number[]} values
 * @property {State[]} states
 * @property {State[]} earlier  The states before this frame.
 */

/** One side's board and actors, wound back and forth through its frames. */
export class Reel {
  /** @param {Side} side */
  constructor(side) {
    this.side = side;
    this.values = [...side.board];
    this.states = side.actors.map((actor) => actor.start);
    /** @type {Map<Frame, State[]>} */
    this.statesBefore = new Map();
    this.position = 0;
  }

  /**
   * @param {number} position  A moment's index.
   * @returns {Scene} Good until the next call.
   */
  seek(position) {
    while (this.position < position) this.apply(++this.position, 1);
    while (this.position > position) this.apply(this.position--, -1);
    const { turn, step } = moments[position];
    const frames = framesOf(this.side, turn);
    const frame = frames[Math.min(step, frames.length - 1)];
    return { frame, values: this.values, states: this.states, earlier: this.statesBefore.get(frame) ?? this.states };
  }

  /**
   * @param {number} position
   * @param {1 | -1} sign
   * @returns {void}
   */
  apply(position, sign) {
    const { turn, step } = moments[position];
    const frame = this.side.turns[turn]?.[step];
    if (!frame) return;
    eachChange(frame, (cell, amount) => (this.values[cell] += sign * amount));
    if (sign < 0) {
      this.states = this.statesBefore.get(frame) ?? this.states;
    } else if (frame.actors) {
      this.statesBefore.set(frame, this.states);
      this.states = [...this.states];
      for (const [actor, ...state] of frame.actors) this.states[actor] = state;
    }
  }
}
