// How Clang is called. The site's build uses this too, to precompile the standard library's headers.

import { Exit, commands, runLLVM } from "@yowasp/clang";

const COMMON = ["-O1", "-w", "-DONLINE_JUDGE", "-DBOJ", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL"];
const CPP = [
  ...COMMON,
  "-I.",
  "-Wno-c++11-narrowing",
  "-Wno-register",
  "-Wno-reserved-user-defined-literal",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
];
const C = [...COMMON, "-std=gnu11", "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-mismatch"];
const STACK_BYTES = 64 << 20;

/**
 * @param {string[]} words
 * @param {import("@yowasp/clang").Tree} files
 * @returns {Promise<Compiled>} the file `out`, or what Clang said
 */
async function clang([driver, ...words], files) {
  let said = "";
  const decoder = new TextDecoder();
  const hear = (/** @type {Uint8Array | null} */ bytes) => (said += bytes ? decoder.decode(bytes, { stream: true }) : "");
  try {
    const options = { stdout: hear, stderr: hear, decodeASCII: false };
    await runLLVM(undefined, {}, { fetchProgress() {} });
    const made = await commands[/** @type {"clang"} */ (driver)]([...words, "-o", "out"], files, options);
    return { executable: /** @type {Bytes} */ (made?.out) };
  } catch (error) {
    if (error instanceof Exit) return { error: said };
    throw error;
  }
}

/** @type {(files: Files) => import("@yowasp/clang").Tree} */
const headers = (files) => ({ "habits.h": files["habits.h"], bits: { "stdc++.h": files["stdc++.h"] } });

/**
 * @param {Files} files
 * @returns {Promise<Compiled>}
 */
export function precompile(files) {
  const words = ["clang++", ...CPP, "-std=gnu++17", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
  return clang([...words, "-x", "c++-header", "all.h"], { ...headers(files), "all.h": "#include <bits/stdc++.h>\n" });
}

/**
 * @param {{ text: string, isC: boolean, memoryMb: number }} program
 * @param {"precompiled" | "gnu++17" | "gnu++20"} way
 * @param {string[]} renamed
 * @param {Files} files
 * @returns {Promise<Compiled>}
 */
export function compileAndLink({ text, isC, memoryMb }, way, renamed, files) {
  const rest = [
    "-fno-color-diagnostics",
    "-ferror-limit=8",
    "-lwasi-emulated-process-clocks",
    "-lwasi-emulated-signal",
    "-lc-printscan-long-double",
    `-Wl,--stack-first,--strip-all,-z,stack-size=${STACK_BYTES},--max-memory=${STACK_BYTES + (memoryMb << 20)}`,
  ];
  if (isC) return clang(["clang", ...C, "Main.c", ...rest], { "Main.c": text });
  const start = way === "precompiled" ? ["-std=gnu++17", "-include-pch", "all.pch", "-Xclang", "-fno-validate-pch"] : [`-std=${way}`];
  return clang(["clang++", ...CPP, ...start, "-include", "habits.h", "-include", "names.h", "Main.cpp", ...rest], {
    ...headers(files),
    "all.h": "#include <bits/stdc++.h>\n",
    "all.pch": files["all.pch"],
    "names.h": renamed.map((name) => `#define ${name} ${name}_\n`).join(""),
    "Main.cpp": text,
  });
}
