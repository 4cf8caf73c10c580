// Answers a runtime's requests from the files that the page has handed over. Import it before the runtime.

/** @type {Files} */
export const supplied = {};

globalThis.fetch = async (/** @type {unknown} */ address) => {
  const name = String(address).split("/").at(-1) ?? "";
  if (!Object.hasOwn(supplied, name)) throw new TypeError("there is no network here");
  return new Response(supplied[name], { headers: { "content-type": "application/wasm" } });
};
