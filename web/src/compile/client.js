// Fetches the compiler when it is first needed, and keeps it for the next check.

import { addressOf, download } from "../assets.js";

/** One that is idle. @type {Worker | undefined} */
let compiler;
/** A learner often runs the same code on several inputs. @type {{ key: string, compiled: Compiled } | undefined} */
let last;

export const hasCompiler = () => compiler !== undefined;

/**
 * @param {Source} source
 * @param {number} memoryMb
 * @param {{ stage(name: string): void }} progress
 * @param {AbortSignal} signal
 * @returns {Promise<Compiled>}
 */
export async function compile({ text, language }, memoryMb, progress, signal) {
  const key = `${language} ${text}`;
  if (last?.key === key) return last.compiled;
  const files = compiler ? {} : await download("clang", signal);
  signal.throwIfAborted();
  const worker = compiler ?? new Worker(addressOf(files["worker.js"]));
  compiler = undefined;
  progress.stage("compiling");
  try {
    /** @type {Compiled} */
    const compiled = await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }) => (data.failure ? reject(new Error(data.failure)) : resolve(data));
      const program = { text, isC: language === "c", memoryMb };
      worker.postMessage({ files, program }, Object.values(files).map((bytes) => bytes.buffer));
    });
    [compiler, last] = [worker, { key, compiled }];
    return compiled;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}
