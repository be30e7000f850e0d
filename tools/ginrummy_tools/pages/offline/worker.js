/* Serves one release of the site from the visitor's device. It is installed only on request.
   A newer release is fetched whole beside it, and takes over once no tab uses the old one. */
const release = RELEASE_GOES_HERE;
const prefix = `ginrummy ${registration.scope} `;
const cacheName = prefix + release.name;

async function keep(cache, path, digest) {
  // A script or style from another release fails its digest, and with it the whole install.
  // Pages are let off, since some hosts add to them.
  const integrity = /\.(js|css)$/.test(path) ? digest : "";
  const url = new URL(path.split("/").map(encodeURIComponent).join("/"), registration.scope);
  const response = await fetch(url, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy, as a page cannot be answered with a response that was redirected.
  await cache.put(url, new Response(await response.blob(), { headers: response.headers }));
}

addEventListener("install", (event) =>
  event.waitUntil(
    caches.open(cacheName).then(async (cache) => {
      const files = Object.entries(release.files);
      const results = await Promise.allSettled(files.map((file) => keep(cache, ...file)));
      const failed = results.find((result) => result.reason);
      if (!failed) return;
      await caches.delete(cacheName);
      throw failed.reason;
    }),
  ),
);

addEventListener("activate", (event) =>
  event.waitUntil(
    caches.keys().then(async (names) => {
      const stale = names.filter((name) => name.startsWith(prefix) && name !== cacheName);
      await Promise.all(stale.map((name) => caches.delete(name)));
      await clients.claim();
    }),
  ),
);

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const file = url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = caches.match(file, { cacheName, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
