// The service worker, which lets the page work offline once it has been visited.
// pack.mjs puts `release` before this text: its version, the files of the first download, and those that are fetched on request.
"use strict";

const PREFIX = `gjk-lab ${registration.scope} `;
const CACHE = PREFIX + release.version;

const isOnRequest = (address) => release.onRequest.some((file) => address.split("#")[0].endsWith(file));

addEventListener("install", (event) => event.waitUntil(install().then(() => skipWaiting())));

async function install() {
  // What was asked for under an older release must go on working offline.
  const isWanted = await Promise.all(release.onRequest.map((file) => caches.match(file, { ignoreSearch: true })));
  // A page has no version in its address, so it must not come from the browser's own cache.
  const pages = ["./", "embed.html"].map((page) => new Request(page, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll([...pages, ...release.files]);
  await keep(release.onRequest.filter((_, i) => isWanted[i]));
}

async function keep(addresses) {
  const cache = await caches.open(CACHE);
  for (const address of addresses) {
    const kept = await caches.match(address);
    await (kept ? cache.put(address, kept) : cache.add(address));
  }
}

addEventListener("message", (event) => event.waitUntil(keep(event.data.filter(isOnRequest))));

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== CACHE;
  const removed = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(removed.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event));
});

/** A page comes from its host while that answers. Every other file has its version in its address. */
async function answer(event) {
  const { request } = event;
  const cache = await caches.open(CACHE);
  if (request.mode === "navigate") {
    const kept = await cache.match(request.url.split(/[?#]/)[0].replace(/index\.html$/, ""));
    return fetch(request).then((response) => (response.status < 500 ? response : (kept ?? response)), () => kept ?? Response.error());
  }
  const kept = await cache.match(request);
  if (kept) return kept;
  const response = await fetch(request);
  // The page shows the download's progress, so it does not wait for the copy.
  if (response.ok && isOnRequest(request.url)) event.waitUntil(cache.put(request, response.clone()));
  return response;
}
