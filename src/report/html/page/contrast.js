// How two sides differ at one moment, and where to look.

import { cellsOf, conditionOf, eachChange, sentences } from "./data.js";

/** @import { Scene } from "./timeline.js" */

/**
 * @typedef {object} Contrast
 * @property {number[]} cells  Those whose value, or whose actor, is otherwise on the other side.
 * @property {number[]} actors
 * @property {boolean} step  Whether the other side is at another kind of step.
 * @property {string[]} shared  The sentences that both sides say.
 */

/**
 * @param {Scene} scene
 * @param {Scene | undefined} other
 * @returns {Contrast}
 */
export function contrast({ frame, values, states }, other) {
  if (!other) return { cells: [], actors: [], step: false, shared: [] };
  const actors = [...states.keys()].filter((actor) => String(states[actor]) !== String(other.states[actor]));
  const standing = actors.map((actor) => states[actor]).filter((state) => conditionOf(state) !== "gone");
  const cells = [...values.keys()].filter((cell) => values[cell] !== other.values[cell]);
  const told = sentences(other.frame);
  const shared = sentences(frame).filter((sentence) => told.includes(sentence));
  const step = frame.step !== other.frame.step;
  return { cells: [...new Set([...cells, ...standing.map(([cell]) => cell)])], actors, step, shared };
}

/**
 * @param {Scene[]} scenes
 * @param {Contrast[]} contrasts
 * @returns {number[]} The cells that this moment is about, the most important first: a difference that it touches.
 */
export function subjectOf(scenes, contrasts) {
  const differing = new Set(contrasts.flatMap(({ cells }) => cells));
  const touched = scenes.flatMap(({ frame, states }) => {
    const cells = frame.focus === undefined ? [] : [states[frame.focus][0]];
    cells.push(...(frame.marks?.target ?? []), ...(frame.marks?.actor ?? []), ...(frame.marks?.escaped ?? []));
    cells.push(...(frame.actors ?? []).map(([, cell]) => cell), ...(frame.strokes ?? []).flatMap(cellsOf));
    // A step that changes most of the board is about no cell in particular.
    eachChange(frame, (cell) => (!frame.gains || differing.has(cell)) && cells.push(cell));
    return cells;
  });
  return [...touched.filter((cell) => differing.has(cell)), ...touched];
}
