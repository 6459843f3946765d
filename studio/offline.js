// The static site's service worker. It keeps every file, so that the studio works with no connection.
// It stands at the top of the site because it can only serve its own folder.

/** `web/site` fills this in. @type {{ version: string, files: string[] }} */
const SITE = { version: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the studio may share one origin.
const OWN = `flipdeck ${worker.registration.scope} `;
const CACHE = OWN + SITE.version;

async function keepAll() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

/** A new version only gets this far once no page of the old one is open. */
async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OWN) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true });
  // Some servers redirect `index.html` to its folder, and a browser opens no page from such a response.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
