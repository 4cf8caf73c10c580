// JavaScript, on the browser's own engine. Each run gets a new scope, and the built-in objects are then put back.

import { Unsupported, nodeGlobals } from "./node.js";
import { exhaustion, serve } from "./serve.js";

const SCRIPT = "Main.js";
/** Thrown by `process.exit`, to leave the program's code. */
const EXIT = Symbol("exit");

const encoder = new TextEncoder();
const channel = new MessageChannel();
const classes = [Object, Function, Array, String, Number, BigInt, Map, Set];
const builtIns = [globalThis, Math, JSON, ...classes, ...classes.map((it) => it.prototype)];

/** @type {Function} */
let program;
let name = "";
/** @type {(error: any, line?: number) => void} */
let onUncaught = () => {};

addEventListener("error", (event) => (event.preventDefault(), onUncaught(event.error ?? event.message, event.lineno)));
addEventListener("unhandledrejection", (event) => (event.preventDefault(), onUncaught(event.reason)));

/** @returns {Promise<unknown>} once every promise that can settle has done so */
function nextTask() {
  channel.port2.postMessage(null);
  return new Promise((resolve) => (channel.port1.onmessage = resolve));
}

/**
 * @param {string} text
 * @returns {string} with each `import` as a `require`, on the same line
 */
const withoutImports = (text) =>
  text
    .replace(/^#!/, "//")
    .replace(
      /^import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s*(["'][^"']+["'])/gm,
      (_, names, module) => `const ${names.replaceAll(" as ", ": ")} = require(${module})`,
    );

/**
 * @param {any} error
 * @returns {string} with the frames that are the program's
 */
function described(error) {
  const places = String(error?.stack).matchAll(/Main\.js:(\d+)/g);
  return [String(error), ...Array.from(places, ([, line]) => `    at ${name}:${line}`).slice(0, 8), ""].join("\n");
}

/** @returns {() => void} which undoes what has been done to the built-in objects since */
function remember() {
  const before = builtIns.map((object) => /** @type {any} */ (Object.getOwnPropertyDescriptors(object)));
  return () =>
    builtIns.forEach((object, index) => {
      for (const key of Reflect.ownKeys(object)) {
        const was = Object.hasOwn(before[index], key) && before[index][key];
        if (!was) Reflect.deleteProperty(object, key);
        else if (was.writable && !Object.is(Reflect.get(object, key), was.value)) Reflect.defineProperty(object, key, was);
      }
    });
}

let restore = () => {};

serve({
  load(source) {
    name = source.name;
    restore = remember();
    // Free names are global in Node, so a program may declare them again.
    const text = `(async function () {${withoutImports(String(source.code))}\n})\n//# sourceURL=${SCRIPT}`;
    return new Promise((resolve) => {
      // Only an error that nobody catches comes with its line.
      onUncaught = (error, line) => resolve(`${name}:${line}\n${String(source.code).split("\n")[Number(line) - 1] ?? ""}\n\n${error}`);
      setTimeout(() => {
        program = (0, eval)(text);
        resolve(undefined);
      });
    });
  },

  async run(job, streams) {
    /** @type {(() => void)[]} */
    const waiting = [];
    /** @type {End | undefined} */
    let end;
    onUncaught = (error) => {
      if (end) return;
      streams.stderr(encoder.encode(described(error)));
      end = { ending: error instanceof Unsupported ? "unsupported" : (exhaustion(error) ?? "exit"), status: 1 };
    };
    const globals = nodeGlobals(job.stdin, {
      write: (descriptor, text) => end ?? (descriptor === 2 ? streams.stderr : streams.stdout)(encoder.encode(text)),
      later: (act) => waiting.push(act),
      exit(status) {
        end ??= { ending: "exit", status: Number(status) };
        throw EXIT;
      },
    });
    Object.assign(globalThis, globals);
    program.call(globals.exports).catch(onUncaught);
    for (await nextTask(); !end && waiting.length > 0; await nextTask()) {
      try {
        waiting.shift()?.();
        if (waiting.length === 0) await nextTask();
      } catch (error) {
        onUncaught(error);
      }
    }
    try {
      if (!end) globals.process.emit("exit");
    } catch (error) {
      onUncaught(error);
    }
    restore();
    return end ?? { ending: "exit", status: Number(globals.process.exitCode ?? 0) };
  },
});
