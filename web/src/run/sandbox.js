// The page's end of a sandbox: a Worker in a frame that has no origin, and so no storage, and no network.
// Nothing that comes out of it is trusted.

import { download } from "../assets.js";

const PING_MILLISECONDS = 250;
const LONGEST_GAP_MILLISECONDS = 2000;
/** A browser ends the frame's process when the heap is full, and tells nobody. */
const MOST_MISSED_PINGS = 16;

/** @type {Record<string, Files>} */
const runtimes = {};

export class Sandbox {
  #frame = document.createElement("iframe");
  #closing = new AbortController();
  #calls = new MessageChannel();
  #pings = new MessageChannel();

  /** @param {string} runtime a group of assets */
  constructor(runtime) {
    this.runtime = runtime;
    this.ready = this.#start();
    this.ready.catch(() => this.close());
  }

  get isClosed() {
    return this.#closing.signal.aborted;
  }

  /** @returns {Promise<void>} */
  async #start() {
    const { signal } = this.#closing;
    const files = (runtimes[this.runtime] ??= await download(this.runtime, signal));
    signal.throwIfAborted();
    this.#frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(this.#frame, { hidden: true, src: "sandbox.html" });
    await new Promise((loaded) => (document.body.appendChild(this.#frame).onload = loaded));
    this.#frame.contentWindow?.postMessage(files["worker.js"], "*", [this.#calls.port2, this.#pings.port2]);
    const reply = await this.call({ start: files }, 300);
    if (reply.ending) throw new Error(`${this.runtime} did not start: ${reply.stderr ?? reply.ending}`);
    // No program has been in it yet.
    if (reply.snapshot) files.snapshot = reply.snapshot;
  }

  /**
   * The reply; or, if none comes, an ending that says why.
   * @param {{ start: Files } | { load: Loading } | { run: Job }} order
   * @param {number} seconds
   * @returns {Promise<any>}
   */
  async call(order, seconds) {
    const [{ signal }, answered] = [this.#closing, new AbortController()];
    signal.throwIfAborted();
    const reply = await new Promise((resolve, reject) => {
      let [waited, before, missed] = [0, performance.now(), 0];
      const timer = setInterval(() => {
        this.#pings.port1.postMessage("ping");
        if (++missed > MOST_MISSED_PINGS && "run" in order) resolve({ ending: "memory", spent: true });
        // A longer gap means that the machine has slept, and the program with it.
        waited += Math.min(performance.now() - before, LONGEST_GAP_MILLISECONDS);
        before = performance.now();
        const mayBeDead = missed > 2 && "run" in order;
        if (waited > seconds * 1000 && !mayBeDead) resolve({ ending: "time", spent: true });
      }, PING_MILLISECONDS);
      answered.signal.onabort = () => clearInterval(timer);
      signal.addEventListener("abort", () => reject(signal.reason), { signal: answered.signal });
      this.#pings.port1.onmessage = () => (missed = 0);
      this.#calls.port1.onmessage = ({ data }) => resolve(Object(data));
      this.#calls.port1.postMessage(order);
    }).finally(() => answered.abort());
    if (reply.spent) this.close();
    return reply;
  }

  /** @returns {void} */
  close() {
    this.#closing.abort();
    this.#calls.port1.close();
    this.#pings.port1.close();
    this.#frame.remove();
  }
}
