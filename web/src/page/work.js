// One check or run at a time, which can be cancelled.

import { DownloadError } from "../assets.js";
import { ask } from "../library/client.js";
import { Program, warmUp } from "../run/program.js";
import { byId, downloadLink, make } from "./dom.js";
import { problemOf } from "./outcome.js";
import { progress } from "./progress.js";
import { say } from "./words.js";

/** @type {AbortController | undefined} */
let current;

export const isBusy = () => current !== undefined;

/** @returns {void} */
export function cancel() {
  current?.abort();
  current = undefined;
  progress.show(false);
}

/**
 * @param {unknown} error
 * @returns {HTMLElement}
 */
export const failureOf = (error) =>
  problemOf(say(error instanceof DownloadError ? "offline" : "broken"), make("small", {}, String(error)));

/**
 * @param {Task & { game: string, lang: Lang, source?: Source }} request
 * @returns {Promise<Result | HTMLElement | undefined>} or else what went wrong; nothing if it was cancelled
 */
export async function perform(request) {
  const { source } = request;
  if (source?.language === "java") return problemOf(say("java"), downloadLink());
  if (source?.text.trim() === "") return problemOf(say("noCode"));
  const { signal } = (current = new AbortController());
  const program = source && new Program(source, progress, signal);
  progress.show(true);
  try {
    return await ask(request, { answer: program?.answer.bind(program), onStage: progress.stage, signal });
  } catch (error) {
    return signal.aborted ? undefined : failureOf(error);
  } finally {
    if (!signal.aborted) {
      cancel();
      if (source?.language === "python") warmUp("python");
    }
  }
}

byId("cancel").onclick = cancel;
