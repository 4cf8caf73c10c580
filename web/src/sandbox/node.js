// As much of Node as solutions use: standard input by way of fs, readline or process, and standard output.

const STDIN = /^(0|(\.?\/)?dev\/stdin)$/;

/** Thrown for what Node has and this has not. */
export class Unsupported extends Error {}

/**
 * Asking the result for anything else is our shortcoming, and no fault of the program's.
 * @template {object} T
 * @param {string} name
 * @param {T} members
 * @returns {T}
 */
function partial(name, members) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key, receiver);
      throw new Unsupported(`${name}.${key} is not available in the browser`);
    },
  });
}

/**
 * @param {any} value
 * @param {number} depth
 * @returns {string}
 */
function shown(value, depth = 0) {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return "[Object]";
  const isList = Symbol.iterator in value;
  const items = isList
    ? Array.from(value, (item) => shown(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${shown(item, depth + 1)}`);
  return `${isList ? "[" : "{"}${items.length ? ` ${items.join(", ")} ` : ""}${isList ? "]" : "}"}`;
}

/**
 * @param {unknown[]} values
 * @returns {string}
 */
function format(...values) {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map((it) => shown(it)).join(" ");
  const filled = first.replace(/%[sdif%]/g, (sign) => (sign === "%%" ? "%" : rest.length ? shown(rest.shift()) : sign));
  return [filled, ...rest.map((it) => shown(it))].join(" ");
}

class Emitter {
  /** @type {[string, Function][]} */
  listeners = [];

  /** @type {(event: string, listener: Function) => this} */
  on = (event, listener) => (this.listeners.push([event, listener]), this);

  /** @type {(event: string, listener: Function) => this} */
  off = (event, listener) => {
    this.listeners = this.listeners.filter((it) => it[0] !== event || it[1] !== listener);
    return this;
  };

  /** @type {(event: string, listener: Function) => this} */
  once = (event, listener) => {
    const only = (/** @type {unknown} */ value) => (this.off(event, only), listener(value));
    return this.on(event, only);
  };

  /** @type {(event: string, value?: unknown) => void} */
  emit = (event, value) => this.listeners.filter((it) => it[0] === event).forEach((it) => it[1].call(this, value));
}

/**
 * @param {string} input
 * @param {(act: () => void) => void} later
 * @returns {object}
 */
function lineReader(input, later) {
  const lines = input.replace(/\n$/, "").split("\n");
  let isOpen = true;
  const reader = Object.assign(new Emitter(), {
    close() {
      if (!isOpen) return;
      isOpen = false;
      reader.emit("close");
    },
    question: (/** @type {string} */ _, /** @type {Function} */ listener) => reader.once("line", listener),
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
  later(() => {
    // As in Node, the lines that have been read still arrive after close().
    for (const line of lines) reader.emit("line", line);
    reader.close();
  });
  return partial("readline", reader);
}

/**
 * The globals of one run.
 * @param {string} input
 * @param {object} system
 * @param {(descriptor: number, text: string) => void} system.write
 * @param {(status: number) => never} system.exit
 * @param {(act: () => void) => void} system.later
 * @returns {Record<string, any>}
 */
export function nodeGlobals(input, { write, exit, later }) {
  const buffer = () => Object.assign(new TextEncoder().encode(input), { toString: () => input });
  /** @type {(file: unknown, options?: any) => unknown} */
  const readFileSync = (file, options) => {
    if (!STDIN.test(String(file))) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    return typeof options === "string" || options?.encoding ? input : buffer();
  };
  const stdin = Object.assign(new Emitter(), { fd: 0, isTTY: undefined, setEncoding: () => stdin, resume: () => stdin });
  later(() => (stdin.emit("data", input), stdin.emit("end"), stdin.emit("close")));
  const stream = (/** @type {number} */ fd) => ({ fd, write: (/** @type {unknown} */ it) => (write(fd, String(it)), true) });
  const printer = (/** @type {number} */ fd) => (/** @type {unknown[]} */ ...values) => write(fd, `${format(...values)}\n`);
  /** @type {any} */
  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", "Main.js"],
    env: {},
    exitCode: undefined,
    stdin: partial("process.stdin", stdin),
    stdout: partial("process.stdout", stream(1)),
    stderr: partial("process.stderr", stream(2)),
    exit: (status = process.exitCode ?? 0) => exit(status),
    nextTick: queueMicrotask.bind(globalThis),
  });
  /** @type {Record<string, object>} */
  const modules = {
    fs: {
      readFileSync,
      existsSync: (/** @type {unknown} */ file) => STDIN.test(String(file)),
      writeSync: (/** @type {number} */ fd, /** @type {unknown} */ it) => write(fd, String(it)),
    },
    readline: { createInterface: () => lineReader(input, later) },
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
    path: { join: (/** @type {string[]} */ ...parts) => parts.join("/") },
    util: { format },
    process,
  };
  const module = { exports: {} };
  const require = (/** @type {string} */ typed) => {
    const name = typed.replace(/^node:/, "");
    if (!Object.hasOwn(modules, name)) throw new Unsupported(`the module ${typed} is not available in the browser`);
    return partial(name, modules[name]);
  };
  const [log, error] = [printer(1), printer(2)];
  /** @type {(act: Function, delay?: number, ...values: unknown[]) => void} */
  const setTimeout = (act, _delay, ...values) => later(() => act(...values));
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process: partial("process", process),
    console: partial("console", { log, info: log, debug: log, table: log, error, warn: error }),
    global: globalThis,
    Buffer: partial("Buffer", {}),
    setTimeout,
    setImmediate: (/** @type {Function} */ act, /** @type {unknown[]} */ ...values) => setTimeout(act, 0, ...values),
    __dirname: ".",
    __filename: "Main.js",
  };
}
