// Python, on Pyodide. host.py does the running.

import { supplied } from "../offline.js";

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import HOST from "./host.py";
import { serve } from "./serve.js";

const PAGE_BYTES = 1 << 16;

/** @type {import("pyodide").PyodideInterface} */
let pyodide;
/** @type {any} */
let host;
/** @type {Streams | undefined} */
let streams;

/**
 * Past the limit, an allocation fails and Python raises MemoryError.
 * @param {number} bytes
 * @returns {void}
 */
function limitMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

serve({
  // The first start takes seconds. The page keeps its memory, from which the later ones need a fraction of that.
  async start({ snapshot, ...files }) {
    Object.assign(supplied, files);
    pyodide = await loadPyodide({
      indexURL: import.meta.url,
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      createPyodideModule,
      env: { PYTHONHASHSEED: "0" },
      _loadSnapshot: snapshot,
      _makeSnapshot: !snapshot,
    });
    if (!snapshot) {
      pyodide.runPython(`import sys, types; host = sys.modules["gridsiege_host"] = types.ModuleType("host")
exec(compile(${JSON.stringify(HOST)}, "<host>", "exec"), vars(host))`);
    }
    const memory = snapshot ? undefined : /** @type {Bytes} */ (pyodide.makeMemorySnapshot());
    host = pyodide.pyimport("gridsiege_host");
    pyodide.setStdout({ write: (/** @type {Uint8Array} */ bytes) => (streams?.stdout(bytes), bytes.length) });
    pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => (streams?.stderr(bytes), bytes.length) });
    host.link_stdin();
    return memory;
  },

  async load({ name, code, memoryMb }) {
    limitMemory(memoryMb << 20);
    return host.load(name, code);
  },

  async run(job, itsStreams) {
    streams = itsStreams;
    return JSON.parse(host.run(JSON.stringify(job)));
  },
});
