// @ts-check
// Runs a learner's program once for each byte on standard input: see warm/mod.rs.
//
// Each run gets a new module scope, and the built-in objects are then put back as they were. A new `vm` context
// would be cleaner, but makes every use of `Math` many times slower. Arguments: the program, and the file that
// holds its input.
"use strict";

const fs = require("fs");
const Module = /** @type {any} */ (require("module"));
const path = require("path");
const readline = require("readline");
const vm = require("vm");
const streams = require("./judge.cjs");

const [script, inputPath] = process.argv.splice(2).map((file) => path.resolve(file));
process.argv[1] = script;
const parameters = ["exports", "require", "module", "__filename", "__dirname"];
const program = vm.compileFunction(fs.readFileSync(script, "utf8"), parameters, { filename: script });
const { readSync, writeSync } = streams.real;
const giveUp = /** @type {any} */ (process).reallyExit.bind(process, 0);

/** Thrown by `process.exit`, to leave the program's code. */
const EXIT = Symbol("exit");
/** @type {{ status?: number, stdin?: fs.ReadStream }} `status` is set once a real process would be gone. */
let run = {};

/** @param {number} status */
function end(status) {
  if (run.status !== undefined) return;
  run.status = status;
  // Callbacks that are already due still run, but nobody may hear them.
  process.stdout.write = process.stderr.write = () => true;
  for (const name of ["write", "writeSync", "writeFileSync"]) /** @type {any} */ (fs)[name] = () => 0;
}

process.exit = (status) => {
  end(Number(status ?? process.exitCode ?? 0));
  throw EXIT;
};
process.on("uncaughtException", (/** @type {unknown} */ error) => {
  if (run.status === undefined) console.error(error);
  end(1);
});
Object.defineProperty(process, "stdin", {
  get: () => (run.stdin ??= fs.createReadStream("", { fd: streams.stdin, autoClose: false })),
});
// Comes when the program has nothing left to wait for.
process.on("beforeExit", () => {
  const status = run.status ?? Number(process.exitCode ?? 0);
  if (listeners() !== ownListeners) giveUp();
  builtIns.forEach(restore);
  for (const stream of [process.stdout, process.stderr]) Reflect.deleteProperty(stream, "write");
  process.exitCode = undefined;
  for (const file of Object.keys(require.cache)) delete require.cache[file];
  fs.closeSync(streams.stdin);
  serve(status);
});

function listeners() {
  const emitters = /** @type {NodeJS.EventEmitter[]} */ ([process, process.stdout, process.stderr]);
  return emitters.flatMap((it) => it.eventNames().map((name) => it.listenerCount(name))).join();
}

/** @param {any} object */
function snapshot(object) {
  const keys = Reflect.ownKeys(object);
  return { object, keys, properties: keys.map((key) => Reflect.getOwnPropertyDescriptor(object, key) ?? {}) };
}

/** @param {ReturnType<typeof snapshot>} before */
function restore({ object, keys, properties }) {
  keys.forEach((key, index) => {
    const [was, now] = [properties[index], Reflect.getOwnPropertyDescriptor(object, key)];
    if (!now || !Object.is(now.value, was.value) || now.get !== was.get) Object.defineProperty(object, key, was);
  });
  const present = Reflect.ownKeys(object);
  if (present.length === keys.length) return;
  for (const key of present) if (!keys.includes(key)) delete object[key];
}

/** @param {number} status that of the run before */
function serve(status) {
  for (const descriptor of [2, 1]) {
    writeSync(descriptor, `\0end of run ${status} ${process.resourceUsage().maxRSS * 1024}\0`);
  }
  if (readSync(0, Buffer.alloc(1)) === 0) giveUp();
  run = {};
  streams.stdin = fs.openSync(inputPath, "r");
  const main = Object.assign(new Module("."), { filename: script, paths: Module._nodeModulePaths(script) });
  const itsRequire = Object.assign((/** @type {string} */ name) => main.require(name), { main });
  setImmediate(() => program.call(main.exports, main.exports, itsRequire, main, script, path.dirname(script)));
}

const ownListeners = listeners();
const classes = [Object, Function, Array, String, Number, BigInt, Boolean, Map, Set, RegExp, Date, Error, Promise];
const objects = [globalThis, Math, JSON, console, process, fs, readline];
const builtIns = [...objects, ...classes, ...classes.map((it) => it.prototype)].map(snapshot);
serve(0);
