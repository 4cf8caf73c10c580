// Holds the Rust library for one request. src/web/host.rs is the other side.
//
// The checker is synchronous, and its questions take time to answer. With JSPI the browser suspends it meanwhile.
// Without, it is stopped at each new question and started again; it reads no clock, so it asks the same ones.

const { Suspending, promising } = /** @type {any} */ (WebAssembly);
const STOPPED = Symbol("stopped");

/** @returns {Promise<any>} */
const nextMessage = () => new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));

/**
 * Rust takes no half of a surrogate pair.
 * @param {unknown} answer
 * @returns {Bytes}
 */
const encoded = (answer) =>
  new TextEncoder().encode(JSON.stringify(answer, (_, it) => (typeof it === "string" ? it.toWellFormed() : it)));

/**
 * @param {{ module: WebAssembly.Module, request: unknown, suspends: boolean }} order
 * @returns {Promise<void>}
 */
async function serve({ module, request, suspends }) {
  const answers = [encoded(request)];
  for (;;) {
    let asked = 0;
    let waiting = Promise.resolve(0);
    /** @type {(at: number, length: number) => Uint8Array} */
    const memory = (at, length) => new Uint8Array(/** @type {any} */ (exports.memory).buffer, at >>> 0, length);
    /** @type {(at: number, length: number) => unknown} */
    const read = (at, length) => JSON.parse(new TextDecoder().decode(memory(at, length)));
    /** @type {(at: number, length: number) => number | Promise<number>} */
    const ask = (at, length) => {
      if (asked++ < answers.length) return answers[asked - 1].length;
      postMessage(read(at, length));
      waiting = nextMessage().then((answer) => answers[answers.push(encoded(answer)) - 1].length);
      if (suspends) return waiting;
      throw STOPPED;
    };
    /** @type {Record<string, (at: number, length: number) => unknown>} */
    const host = {
      send_question: suspends ? new Suspending(ask) : ask,
      copy_answer: (to) => memory(to, answers[asked - 1].length).set(answers[asked - 1]),
      send_news: (at, length) => asked === answers.length && postMessage(read(at, length)),
    };
    const { exports } = await WebAssembly.instantiate(module, { host });
    try {
      return await (suspends ? promising(exports.gridsiege_serve) : exports.gridsiege_serve)();
    } catch (error) {
      if (error !== STOPPED) throw error;
      await waiting;
    }
  }
}

nextMessage()
  .then(serve)
  .catch((error) => postMessage({ panic: String(error) }));
