// Serves a folder to this machine alone, as a static host would.

import { fileURLToPath } from "node:url";

import { context } from "esbuild";

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 * @param {(path: string) => void} [onRequest]
 * @returns {Promise<{ address: string, stop(): Promise<void> }>}
 */
export async function serve(folder, port, onRequest) {
  const server = await context({});
  const served = await server.serve({ servedir: folder, host: "127.0.0.1", port, onRequest: ({ path }) => onRequest?.(path) });
  return { address: `http://127.0.0.1:${served.port}/`, stop: () => server.dispose() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log((await serve(process.argv[2], 8000)).address);
