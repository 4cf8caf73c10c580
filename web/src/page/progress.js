// The bar beside the Check button.

import { downloads } from "../assets.js";
import { byId, megabytes } from "./dom.js";
import { say } from "./words.js";

const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
let [done, expected] = [0, 0];

export const progress = {
  /**
   * @param {string} name
   * @param {number} runs how many it usually takes, if that is known
   */
  stage(name, runs = 0) {
    const text = say(/** @type {import("./words.js").Word} */ (name));
    if (byId("stage").textContent !== text) byId("stage").textContent = text;
    byId("count").textContent = "";
    [done, expected] = [0, runs];
    bar.removeAttribute("value");
  },

  step() {
    if (expected > 0) bar.value = Math.min(++done / expected, 0.97);
  },

  /** @param {boolean} isBusy */
  show(isBusy) {
    if (!isBusy && document.activeElement === byId("cancel")) byId("check").focus();
    byId("progress").hidden = byId("cancel").hidden = !isBusy;
    for (const id of ["check", "run", "solve"]) byId(id).setAttribute("aria-disabled", String(isBusy));
    progress.stage("starting");
  },
};

downloads.onProgress = (bytes, all) => {
  if (expected > 0) return;
  if (bytes >= all) return progress.stage("starting");
  progress.stage("downloading");
  byId("count").textContent = `${megabytes(bytes)} / ${megabytes(all)} MB`;
  bar.value = bytes / all;
};
