// C and C++, once compiled. Each run is a new instance.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import { exhaustion, serve } from "./serve.js";

/** WebAssembly lets a program write through a null pointer. Here lies the far end of its stack, otherwise unused. */
const NULL_PAGE_BYTES = 4096;

/** @type {WebAssembly.Module} */
let executable;
let memoryBytes = 0;

serve({
  async load({ code, memoryMb }) {
    executable = await WebAssembly.compile(/** @type {Bytes} */ (code));
    memoryBytes = memoryMb << 20;
    return undefined;
  },

  async run(job, streams) {
    const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
    let lacksMemory = false;
    const stderr = new ConsoleStdout((bytes) => {
      lacksMemory ||= new TextDecoder().decode(bytes).includes("bad_alloc");
      streams.stderr(bytes);
    });
    const files = [new OpenFile(new File(encode(job.stdin))), new ConsoleStdout(streams.stdout), stderr];
    const wasi = new WASI(["main"], [], [...files, new PreopenDirectory(".", new Map())], { debug: false });
    /** @type {any} */
    const instance = await WebAssembly.instantiate(executable, { wasi_snapshot_preview1: wasi.wasiImport });
    const { memory } = instance.exports;
    try {
      const status = wasi.start(instance);
      const wroteThroughNull = new Int32Array(memory.buffer, 0, NULL_PAGE_BYTES / 4).some(Boolean);
      return wroteThroughNull ? { ending: "trap" } : { ending: "exit", status };
    } catch (error) {
      lacksMemory ||= memory.buffer.byteLength > 0.95 * memoryBytes;
      return { ending: exhaustion(error) ?? (lacksMemory ? "memory" : "trap") };
    }
  },
});
