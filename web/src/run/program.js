// Builds and runs a learner's program, as the library asks.

import { compile } from "../compile/client.js";
import { Sandbox } from "./sandbox.js";

/** @type {Record<string, { runtime: string, toolchain: string, memoryMb: number }>} */
const TOOLS = {
  python: { runtime: "python", toolchain: "Pyodide", memoryMb: 1024 },
  javascript: { runtime: "javascript", toolchain: "JavaScript", memoryMb: 1024 },
  cpp: { runtime: "wasi", toolchain: "Clang", memoryMb: 512 },
  c: { runtime: "wasi", toolchain: "Clang", memoryMb: 512 },
};
/** @type {Ending[]} */
const ENDINGS = ["exit", "trap", "stack", "unsupported", "time", "memory", "output"];

/** One that no program has been in. @type {Sandbox | undefined} */
let spare;

/**
 * Starts a sandbox ahead of need, since Python takes seconds to.
 * @param {Language} language
 * @returns {Sandbox}
 */
export function warmUp(language) {
  const { runtime } = TOOLS[language];
  if (spare?.runtime === runtime && !spare.isClosed) return spare;
  spare?.close();
  return (spare = new Sandbox(runtime));
}

export class Program {
  /** @type {Sandbox | undefined} */
  #sandbox;
  /** @type {string | Bytes} */
  #code;

  /**
   * @param {Source} source
   * @param {{ stage(name: string): void, step(): void }} progress
   * @param {AbortSignal} signal ends it, and must be given in the end
   */
  constructor(source, progress, signal) {
    this.source = source;
    this.progress = progress;
    this.signal = signal;
    this.#code = source.text;
    this.tools = TOOLS[source.language];
    signal.addEventListener("abort", () => this.#sandbox?.close());
  }

  /**
   * @param {Question} question
   * @returns {Promise<Build | Run[]>}
   */
  async answer(question) {
    if (question.ask === "build") return this.#build();
    const runs = [];
    for (const job of question.jobs) runs.push(await this.#run(job));
    return runs;
  }

  /** @returns {Promise<Build>} */
  async #build() {
    const { runtime, toolchain, memoryMb } = this.tools;
    this.progress.stage("starting");
    const compiled = runtime === "wasi" ? await compile(this.source, memoryMb, this.progress, this.signal) : {};
    this.#code = compiled.executable ?? this.#code;
    const error = compiled.error ?? (await this.#load());
    this.progress.stage("running");
    return {
      error: error?.replace(/\bMain\.(cpp|c)\b/g, () => this.source.name) ?? null,
      toolchain,
      renamed: compiled.renamed ?? [],
      needs_newer_standard: compiled.needsNewerStandard ?? false,
      memory_mb: memoryMb,
    };
  }

  /** @returns {Promise<string | undefined>} its syntax error */
  async #load() {
    this.signal.throwIfAborted();
    [this.#sandbox, spare] = [warmUp(this.source.language), undefined];
    await this.#sandbox.ready;
    const load = { name: this.source.name, code: this.#code, memoryMb: this.tools.memoryMb };
    const reply = await this.#sandbox.call({ load }, 120);
    if (reply.ending) throw new Error(`the program did not load: ${reply.stderr ?? reply.ending}`);
    return typeof reply.error === "string" ? reply.error : undefined;
  }

  /**
   * @param {Job} job
   * @returns {Promise<Run>}
   */
  async #run(job) {
    if (this.#sandbox?.isClosed) await this.#load();
    const start = performance.now();
    const reply = await this.#sandbox?.call({ run: job }, job.seconds);
    const text = (/** @type {unknown} */ it) => (typeof it === "string" ? it : "");
    this.progress.step();
    return {
      ending: ENDINGS.includes(reply.ending) ? reply.ending : "trap",
      status: typeof reply.status === "number" ? reply.status & 255 : 0,
      stdout: text(reply.stdout),
      stderr: text(reply.stderr),
      is_cut: reply.isCut === true,
      milliseconds: Math.round(performance.now() - start),
      files: Object.fromEntries(job.wanted.map((name) => [name, text(reply.files?.[name])])),
    };
  }
}
