// Starts the Worker that a program runs in, and shows the page that this process is alive.

onmessage = ({ data: script, ports: [calls, pings], source }) => {
  // Opened in any other way, this frame would have the site's storage.
  if (origin !== "null" || source !== parent) return;
  onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage(null, [calls]);
  pings.onmessage = () => pings.postMessage("alive");
};
