// @ts-check
// Loaded before a learner's program, so that it sees what it would see at the judge, on any system.
"use strict";

const fs = require("fs");
const Module = require("module");
const os = require("os");
const path = require("path");

/** The judge runs programs in the root folder, so `./dev/stdin` works there too. */
const DEVICE = /^(?:\.?\/)?dev\/(stdin|stdout)$/;

/** A warm runtime points `stdin` at each new input, and keeps the real functions for itself. */
const streams = { stdin: 0, real: { readSync: fs.readSync, writeSync: fs.writeSync } };
module.exports = streams;

/**
 * @param {unknown} file
 * @returns {number | undefined} the descriptor that `file` stands for
 */
function descriptorOf(file) {
  const device = typeof file === "string" ? DEVICE.exec(file) : null;
  if (file === 0 || device?.[1] === "stdin") return streams.stdin;
  return device ? 1 : undefined;
}

/**
 * Has `owner[name]` answer through `instead` when its first argument names a standard stream.
 * @param {any} owner
 * @param {string} name
 * @param {(real: Function, descriptor: number, rest: any[]) => unknown} instead
 */
function redirect(owner, name, instead) {
  const real = owner[name].bind(owner);
  owner[name] = (/** @type {unknown} */ file, /** @type {any[]} */ ...rest) => {
    const descriptor = descriptorOf(file);
    return descriptor === undefined ? real(file, ...rest) : instead(real, descriptor, rest);
  };
}

for (const name of ["readFileSync", "readFile", "readSync", "read", "fstatSync", "writeFileSync"]) {
  redirect(fs, name, (real, descriptor, rest) => real(descriptor, ...rest));
}
redirect(fs, "openSync", (_, descriptor) => descriptor);
redirect(fs, "existsSync", () => true);
redirect(fs, "createReadStream", (real, fd, [options]) =>
  real("", { ...(typeof options === "string" ? { encoding: options } : options), fd }),
);
redirect(fs.promises, "readFile", async (_, descriptor, [options]) => fs.readFileSync(descriptor, options));

// Otherwise process.exit() drops what a full pipe has not taken yet.
for (const stream of [process.stdout, process.stderr]) {
  /** @type {any} */ (stream)._handle?.setBlocking?.(true);
}

// The program is a copy, so what it requires may lie beside the original.
const loader = /** @type {any} */ (Module);
const resolve = loader._resolveFilename;
const original = Module.createRequire(path.join(process.env.GRIDSIEGE_SOURCE_FOLDER ?? process.cwd(), "Main.js"));
loader._resolveFilename = (/** @type {string} */ request, /** @type {any} */ parent, /** @type {any[]} */ ...rest) => {
  try {
    if (parent?.id === ".") return original.resolve(request);
  } catch {
    // Node's own error follows, which points at the program and not at this file.
  }
  return resolve.call(Module, request, parent, ...rest);
};

// Last, since Node's own modules read the platform as they load.
Object.defineProperty(process, "platform", { value: "linux" });
Object.defineProperty(os, "EOL", { value: "\n" });
os.platform = () => "linux";
os.type = () => "Linux";
