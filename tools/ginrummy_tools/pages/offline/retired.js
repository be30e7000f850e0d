/* This site offers no offline copy. If it once did, a browser that kept one finds this in place of
   its worker, and gives the copy up. Nothing else ever loads it. */
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) =>
  event.waitUntil(
    caches.keys().then(async (names) => {
      const ours = names.filter((name) => name.startsWith(`ginrummy ${registration.scope} `));
      await Promise.all([registration.unregister(), ...ours.map((name) => caches.delete(name))]);
    }),
  ),
);
