// The three panels.

import { byId } from "./dom.js";

const PANELS = ["statement", "result", "own"];

/**
 * @param {string} shown
 * @returns {void}
 */
export function showPanel(shown) {
  for (const panel of PANELS) {
    byId(panel).hidden = panel !== shown;
    byId(`${panel}-tab`).tabIndex = panel === shown ? 0 : -1;
    byId(`${panel}-tab`).setAttribute("aria-selected", String(panel === shown));
  }
}

PANELS.forEach((panel, index) => {
  byId(`${panel}-tab`).onclick = () => showPanel(panel);
  byId(`${panel}-tab`).onkeydown = ({ key }) => {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    if (wanted === undefined) return;
    const next = PANELS[(wanted + PANELS.length) % PANELS.length];
    showPanel(next);
    byId(`${next}-tab`).focus();
  };
});
