// The large files. They are compressed by the build, so that no host has to do it.

/** @type {{ onProgress(bytesSoFar: number, bytesInAll: number): void }} */
export const downloads = { onProgress() {} };

export class DownloadError extends Error {}

/**
 * @param {string} group a folder of `ASSETS`
 * @returns {string[]}
 */
const namesIn = (group) => Object.keys(ASSETS).filter((name) => name.startsWith(`${group}/`));

/**
 * @param {string} group
 * @returns {number}
 */
export const sizeOf = (group) => namesIn(group).reduce((sum, name) => sum + ASSETS[name].size, 0);

/**
 * @param {string} group
 * @param {AbortSignal} [signal]
 * @returns {Promise<Files>}
 */
export async function download(group, signal) {
  let done = 0;
  const one = async (/** @type {string} */ name) => {
    const response = await fetch(ASSETS[name].url, { signal });
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        downloads.onProgress((done += chunk.length), sizeOf(group));
        next.enqueue(chunk);
      },
    });
    const unpacked = new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")));
    return [name.slice(group.length + 1), new Uint8Array(await unpacked.arrayBuffer())];
  };
  try {
    return Object.fromEntries(await Promise.all(namesIn(group).map(one)));
  } catch (error) {
    throw new DownloadError(String(error));
  }
}

/**
 * @param {Bytes} script
 * @returns {string}
 */
export const addressOf = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
