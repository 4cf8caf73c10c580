// The actors' stats, beside the board.

import { drawActor } from "./art.js";
import { conditionOf, replay, statsOf } from "./data.js";
import { add, centreIn, draw } from "./dom.js";
import { CELL } from "./geometry.js";

/** @import { Actor } from "./data.js" */
/** @import { Scene } from "./timeline.js" */

/**
 * @param {Element} parent
 * @param {Actor[]} actors
 * @param {Scene} scene
 * @param {number[]} differing  The actors that the other side has otherwise.
 * @returns {void}
 */
export function showRoster(parent, actors, { frame, states }, differing) {
  parent.replaceChildren();
  replay.cast.forEach(({ name, resting, stats }, cast) => {
    const members = [...actors.keys()].filter((actor) => actors[actor].cast === cast);
    if (stats.length === 0 || members.length === 0) return;
    // One without a label is the only one, and has room for its stats' names.
    const alone = !actors[members[0]].label;
    if (!alone) add(parent, "h4", `${name} · ${stats.join(", ")}`);
    const list = add(parent, "ul");
    list.classList.toggle("alone", alone);
    for (const actor of members) {
      const condition = conditionOf(states[actor]);
      const item = add(list, "li");
      item.className = condition;
      item.classList.toggle("focus", actor === frame.focus && !alone);
      item.classList.toggle("differs", differing.includes(actor));
      item.title = `${name} ${actors[actor].label}`.trim() + { active: "", resting: `: ${resting}`, gone: `: ${replay.words.gone}` }[condition];
      const icon = draw(item, "svg", { viewBox: `0 0 ${CELL} ${CELL}`, role: "img", "aria-label": item.title });
      drawActor(icon, actors[actor], states[actor]);
      statsOf(states[actor]).forEach((value, stat) => {
        if (alone) add(item, "span", stats[stat]);
        add(item, "b", String(value));
      });
    }
    centreIn(list, list.querySelector(".focus") ?? list.querySelector(".differs"));
  });
}
