/* Serves one release of the site from the visitor's device. It is installed only on request.
   A newer release is fetched whole beside it, and takes over once no tab uses the old one. */
const release = RELEASE_GOES_HERE;
const prefix = `ginrummy ${registration.scope} `;
const cacheName = prefix + release.name;

// One spelling for each file, as a link may write "(" or "%28".
const addressOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), registration.scope);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));
const otherReleases = async () => (await ourCaches()).filter((name) => name !== cacheName);
const drop = (names) => Promise.all(names.map((name) => caches.delete(name)));

async function keep(cache, path, digest) {
  // A script or style from another release fails its digest, and with it the whole install.
  // Pages are let off, since some hosts add to them.
  const integrity = /\.(js|css)$/.test(path) ? digest : "";
  const response = await fetch(addressOf(path), { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy, as a page cannot be answered with a response that was redirected.
  await cache.put(addressOf(path), new Response(await response.blob(), { headers: response.headers }));
}

async function install() {
  const cache = await caches.open(cacheName);
  const results = await Promise.allSettled(Object.entries(release.files).map((file) => keep(cache, ...file)));
  const failed = results.find((result) => result.reason);
  if (failed) {
    await caches.delete(cacheName);
    throw failed.reason;
  }
  // A worker whose copy was just removed may still hold the tab, and has nothing left to serve.
  if (!(await otherReleases()).length) skipWaiting();
}

// A browser keeps a worker whose file is gone, and with it the last release for good.
async function retireIfWithdrawn() {
  const response = await fetch(location.href, { method: "HEAD", cache: "no-cache" }).catch(() => null);
  if (![404, 410].includes(response?.status)) return;
  await registration.unregister();
  await drop(await ourCaches());
}

async function answer(request) {
  const url = new URL(request.url);
  const written = url.pathname.slice(new URL(registration.scope).pathname.length);
  const path = written.replace(/(%[0-9a-f]{2})+/gi, (escaped) => new URLSearchParams(`x=${escaped}`).get("x"));
  if (Object.hasOwn(release.files, `${path}/index.html`)) {
    url.pathname += "/"; // as a server would, or the page's own links would be off by one folder
    return Response.redirect(url);
  }
  const file = addressOf(path.replace(/(^|\/)$/, "$1index.html"));
  return (await caches.match(file, { cacheName, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(otherReleases().then(drop).then(() => clients.claim())));
addEventListener("fetch", (event) => {
  const { method, url, mode } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  event.respondWith(answer(event.request));
  if (mode === "navigate") event.waitUntil(retireIfWithdrawn());
});
