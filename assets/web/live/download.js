// Fetching a language's files from the site, with progress.

/** @import { Files, Listing } from "./messages" */

/** @param {Listing} listing @param {(share: number) => void} progress @returns {Promise<Files>} */
export async function download(listing, progress) {
  const total = Object.values(listing).reduce((sum, [, size]) => sum + size, 0);
  let arrived = 0;
  const files = Object.entries(listing).map(async ([name, [address]]) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    const counted = new TransformStream({
      /** @param {Uint8Array} chunk */
      transform(chunk, next) {
        progress((arrived += chunk.length) / total);
        next.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body?.pipeThrough(counted)).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(files));
}

/** On a first visit the service worker may not have seen these files go by. @param {string[]} addresses */
export function keepForOffline(addresses) {
  // It needs HTTPS, and a frame may be refused one.
  Promise.resolve()
    .then(() => navigator.serviceWorker.ready)
    .then(({ active }) => active?.postMessage(addresses))
    .catch(() => {});
}
