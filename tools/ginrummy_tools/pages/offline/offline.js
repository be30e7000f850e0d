/* The control that installs or removes the offline copy. Until it is pressed, nothing is stored. */
(async () => {
  "use strict";
  const box = document.querySelector("[data-gin-offline]");
  const [status, button] = box.children;
  const scope = new URL("../../", document.currentScript.src).href;

  function show(state, text, label, action) {
    box.dataset.ginOffline = state;
    status.textContent = text;
    button.hidden = !label;
    button.textContent = label;
    button.setAttribute("aria-disabled", !action);
    button.onclick = action;
  }

  const off = (text) => show("off", text, "Keep it on this device", install);
  const on = (text) => show("on", text, "Remove it from this device", () => remove(REMOVED));
  const KEPT = "This site is kept on this device, and works with no connection.";
  const REMOVED = "Removed. The site needs a connection again.";

  async function ours() {
    const found = await navigator.serviceWorker.getRegistration(scope);
    return found?.scope === scope ? found : undefined;
  }

  async function install() {
    show("busy", "Copying the site to this device…", "Keep it on this device", null);
    try {
      const made = await navigator.serviceWorker.register(`${scope}offline-worker.js`, { scope });
      const worker = made.installing ?? made.waiting ?? made.active;
      while (worker.state !== "activated") {
        if (worker.state === "redundant") throw new Error("the install failed");
        await new Promise((changed) => (worker.onstatechange = changed));
      }
      on(`${KEPT} For an icon too, choose Install or Add to Home Screen in your browser’s menu.`);
    } catch {
      await remove("The copy could not be made. Check your connection and free space, then try again.");
    }
  }

  async function remove(text) {
    await (await ours())?.unregister();
    const names = (await caches.keys()).filter((name) => name.startsWith(`ginrummy ${scope} `));
    await Promise.all(names.map((name) => caches.delete(name)));
    off(text);
  }

  try {
    const found = await ours();
    if (!found?.active) off("This site is not kept on this device.");
    else on(found.waiting ? `${KEPT} A new version starts once you close its tabs.` : KEPT);
  } catch {
    show("unable", "This browser cannot keep a copy here. It needs an https address, and storage allowed.", "", null);
  }
})();
