// What the Workers of all languages share: taking orders, and keeping what a program prints.

/** Enough for the prints of a small input, which are the only ones that get read. */
const MOST_KEPT = 64 << 10;

/** The end of a stream. */
class Tail {
  #bytes = new Uint8Array(2 * MOST_KEPT);
  #length = 0;
  written = 0;

  /** @param {Uint8Array} bytes */
  write(bytes) {
    this.written += bytes.length;
    const kept = bytes.length > MOST_KEPT ? bytes.subarray(-MOST_KEPT) : bytes;
    if (this.#length + kept.length > this.#bytes.length) {
      this.#bytes.copyWithin(0, this.#length - MOST_KEPT, this.#length);
      this.#length = MOST_KEPT;
    }
    this.#bytes.set(kept, this.#length);
    this.#length += kept.length;
  }

  get isCut() {
    return this.written > this.#length;
  }

  get text() {
    return new TextDecoder().decode(this.#bytes.subarray(0, this.#length));
  }
}

/**
 * @param {any} error
 * @returns {Ending | undefined} if the browser itself has run out of something
 */
export function exhaustion(error) {
  const message = String(error?.message ?? error);
  if (/Maximum call stack size|too much recursion/.test(message)) return "stack";
  if (/out of memory|allocation (failed|size overflow)|Invalid string length/i.test(message)) return "memory";
  return undefined;
}

/**
 * @param {Runtime} runtime
 * @param {Job} job
 * @param {(reply: object) => void} reply
 * @returns {Promise<void>}
 */
async function run(runtime, job, reply) {
  const [stdout, stderr] = [new Tail(), new Tail()];
  let hasEnded = false;
  const end = (/** @type {End} */ how) => {
    if (!hasEnded) reply({ ...how, stdout: stdout.text, stderr: stderr.text, isCut: stdout.isCut || stderr.isCut });
    hasEnded = true;
  };
  const print = (/** @type {Uint8Array} */ bytes) => {
    stdout.write(bytes);
    // A program can catch any error, so it is left running until the page removes its sandbox.
    if (stdout.written > job.output_limit) end({ ending: "output", spent: true });
  };
  end(await runtime.run(job, { stdout: print, stderr: (bytes) => stderr.write(bytes) }));
}

/**
 * @param {Runtime} runtime
 * @returns {void}
 */
export function serve(runtime) {
  onmessage = ({ ports: [port] }) => {
    const reply = port.postMessage.bind(port);
    onmessage = null;
    port.onmessage = async ({ data }) => {
      try {
        if (data.start) reply({ snapshot: await runtime.start?.(data.start) });
        else if (data.load) reply({ error: await runtime.load(data.load) });
        else await run(runtime, data.run, reply);
      } catch (error) {
        reply({ ending: exhaustion(error) ?? "unsupported", stderr: String(Object(error).message ?? error), spent: true });
      }
    };
  };
}
