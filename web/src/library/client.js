// Puts requests to the Rust library, each in a Worker of its own.

import { addressOf, download } from "../assets.js";

/** @type {{ module: WebAssembly.Module, script: string }} */
let library;

/** @returns {Promise<void>} */
export async function loadLibrary() {
  const files = await download("library");
  library = { module: await WebAssembly.compile(files["gridsiege.wasm"]), script: addressOf(files["worker.js"]) };
}

/**
 * @param {Task & { game: string, lang: Lang }} request
 * @param {object} [options]
 * @param {(question: Question) => Promise<unknown>} [options.answer]
 * @param {(stage: string, runs: number) => void} [options.onStage]
 * @param {AbortSignal} [options.signal]
 * @returns {Promise<any>}
 */
export function ask(request, { answer, onStage, signal } = {}) {
  const worker = new Worker(library.script);
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }) => {
      if ("reply" in data) resolve(data.reply);
      else if ("panic" in data) reject(new Error(data.panic));
      else if ("stage" in data) onStage?.(data.stage, data.runs);
      else answer?.(data).then((it) => worker.postMessage(it), reject);
    };
    worker.postMessage({ module: library.module, request, suspends: "Suspending" in WebAssembly });
  }).finally(() => worker.terminate());
}
