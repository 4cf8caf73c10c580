// Shows what the library has answered.

import { downloadLink, make } from "./dom.js";
import { say } from "./words.js";

/** The frame has no address to link to, and takes its theme from this page. */
const EMBEDDED = "<style>#link, #theme { display: none; }</style></head>";

/**
 * @param {string} page
 * @returns {HTMLElement}
 */
function replayOf(page) {
  const frame = make("iframe", { title: say("replay") });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = page.replace("</head>", EMBEDDED);
  const enlarge = make("button", { className: "quiet", hidden: !document.fullscreenEnabled }, say("fullScreen"));
  enlarge.onclick = () => frame.requestFullscreen();
  return make("section", { className: "replay" }, make("div", { className: "row" }, make("h2", {}, say("replay")), enlarge), frame);
}

/**
 * @param {Result} result
 * @param {(input: string) => void} useInput
 * @returns {HTMLElement}
 */
export function outcomeOf({ report, replay, verdict, doubtful, input, json }, useInput) {
  const outcome = make("div", { className: "outcome", innerHTML: report });
  if (verdict) outcome.dataset.verdict = verdict;
  if (json) outcome.dataset.json = JSON.stringify(json);
  outcome.toggleAttribute("data-doubtful", doubtful === true);
  const namesFlag = /--(seed|batch|input-file|verbose)/.test(outcome.textContent ?? "");
  const shown = replay ? outcome.appendChild(replayOf(replay)) : undefined;
  if (input) {
    const watch = () => (shown?.scrollIntoView(), shown?.querySelector("iframe")?.focus());
    const buttons = [
      make("button", { onclick: watch, hidden: !shown }, say("watch")),
      make("button", { onclick: () => useInput(input) }, say("useInput")),
    ];
    outcome.querySelector("section")?.append(make("div", { className: "row" }, ...buttons));
  }
  if (namesFlag || doubtful) outcome.append(make("p", { className: "aside" }, namesFlag ? `${say("flags")} ` : "", downloadLink()));
  return outcome;
}

/**
 * @param {(Node | string)[]} lines
 * @returns {HTMLElement}
 */
export const problemOf = (...lines) => make("div", { className: "problem", role: "alert" }, ...lines.map((line) => make("p", {}, line)));
