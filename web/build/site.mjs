// Writes the site. Arguments: the library's .wasm file, the folder to write, and one to cache slow steps in.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";
import { marked } from "marked";

import { licences } from "./licences.mjs";

const [library, site, cache] = process.argv.slice(2).map((path) => resolve(path));
process.chdir(dirname(dirname(fileURLToPath(import.meta.url))));

/** @type {(path: string) => Bytes} */
const bytesOf = (path) => new Uint8Array(readFileSync(path));
/** @type {(path: string) => string} */
const textOf = (path) => readFileSync(path, "utf8");
/** @type {(...parts: (Uint8Array | string)[]) => string} */
const digest = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex").slice(0, 12);
/** @type {(folder: string, names: string[]) => Files} */
const filesIn = (folder, names) => Object.fromEntries(names.map((name) => [name, bytesOf(join(folder, name))]));

/**
 * @param {string} key
 * @param {() => Uint8Array | Promise<Uint8Array>} make
 * @returns {Promise<Bytes>}
 */
async function cached(key, make) {
  const path = join(cache, key);
  if (!existsSync(path)) {
    writeFileSync(`${path}.part`, await make());
    renameSync(`${path}.part`, path);
  }
  return bytesOf(path);
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<Bytes>}
 */
async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [`src/${entry}`],
    absWorkingDir: process.cwd(),
    bundle: true,
    minify: true,
    target: "es2022",
    charset: "utf8",
    loader: { ".py": "text" },
    external: ["node:*", "ws"],
    // The runtimes find their files beside this address, and src/offline.js supplies them.
    define: { "import.meta.url": '"file:///runtime/"' },
    logLevel: "error",
    ...options,
    write: false,
  });
  return new Uint8Array(outputFiles[0].contents);
}

/** @returns {Promise<Files>} */
async function compilerFiles() {
  const headers = { "habits.h": bytesOf("src/compile/habits.h"), "stdc++.h": bytesOf("../src/runner/language/stdc++.h") };
  const key = digest(...Object.values(headers), textOf("src/compile/clang.js"), textOf("node_modules/@yowasp/clang/package.json"));
  const precompiled = await cached(`${key}.pch`, async () => {
    const { executable, error } = await (await import("../src/compile/clang.js")).precompile(headers);
    if (!executable) throw new Error(error);
    return executable;
  });
  const names = ["llvm-resources.tar", ...["", "2", "3", "4"].map((part) => `llvm.core${part}.wasm`)];
  return { ...filesIn("node_modules/@yowasp/clang/gen", names), ...headers, "all.pch": precompiled };
}

/**
 * The name follows the content, so that a browser never mixes two versions.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {string} its address
 */
function publish(name, bytes) {
  const address = `assets/${digest(bytes)}-${name.replaceAll("+", "p")}`;
  writeFileSync(join(site, address), bytes);
  return address;
}

/**
 * @param {string} name
 * @param {Record<string, string>} blanks
 * @returns {void}
 */
const writePage = (name, blanks) =>
  writeFileSync(join(site, name), textOf(`src/${name}`).replace(/\{\{(\w+)\}\}/g, (_, blank) => blanks[blank]));

/** @returns {string} the releases, where it is known whose they are; or else the page on installing */
function downloadAddress() {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  if (server && repository) return `${server}/${repository}/releases/latest`;
  const section = textOf("../docs/platforms.md").split("\n## ")[1].replace(/\[([^\]]+)\]\([\w.#-]+\)/g, "$1");
  writePage("install.html", { style, text: marked(`# ${section}`, { async: false }) });
  return "install.html";
}

rmSync(join(site, "assets"), { recursive: true, force: true });
for (const folder of [join(site, "assets"), cache]) mkdirSync(folder, { recursive: true });

/** Each group is fetched as a whole, when it is first needed. @type {Record<string, [string, Files]>} */
const groups = {
  library: ["library/worker.js", { "gridsiege.wasm": bytesOf(library) }],
  python: ["sandbox/python.js", filesIn("node_modules/pyodide", ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"])],
  javascript: ["sandbox/javascript.js", {}],
  wasi: ["sandbox/wasi.js", {}],
  clang: ["compile/worker.js", await compilerFiles()],
};
/** @type {typeof ASSETS} */
const assets = {};
for (const [group, [worker, files]] of Object.entries(groups)) {
  for (const [name, bytes] of Object.entries({ ...files, "worker.js": await bundle(worker) })) {
    const packed = bytes.length > 5e6 ? await cached(digest(bytes), () => gzipSync(bytes)) : gzipSync(bytes, { level: 9 });
    // Some hosts would announce a .gz file as encoded, and the browser would unpack it too soon.
    assets[`${group}/${name}`] = { url: publish(`${name}.packed`, packed), size: packed.length };
  }
}

const define = { ASSETS: JSON.stringify(assets), EXAMPLE: JSON.stringify(textOf("../examples/programs/wrong.py")) };
const style = publish("style.css", await bundle("style.css"));
const script = publish("main.js", await bundle("page/main.js", { define, format: "esm" }));
writePage("index.html", { style, script, download: downloadAddress() });
writePage("sandbox.html", { script: new TextDecoder().decode(await bundle("sandbox/frame.js")) });
// The mark tells a browser the encoding, whatever the host says.
writeFileSync(join(site, "licenses.txt"), `\ufeff${licences()}`);
