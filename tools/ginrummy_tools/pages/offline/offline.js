/* The control that installs or removes the offline copy. Until it is pressed, nothing is stored. */
(async () => {
  "use strict";
  const boxes = document.currentScript.closest("body")?.querySelectorAll("[data-gin-offline]") ?? [];
  if (!boxes.length) return;
  const words = JSON.parse(boxes[0].dataset.words);
  const scope = new URL("../../", document.currentScript.src).href;

  function show(state, text, label, action) {
    for (const box of boxes) {
      const [status, button] = box.children;
      box.dataset.ginOffline = state;
      status.textContent = text;
      button.hidden = !label;
      button.textContent = label;
      button.setAttribute("aria-disabled", !action);
      button.onclick = action;
    }
  }

  const off = (text) => show("off", text, words.keep, install);
  const on = (text) => show("on", text, words.remove, () => remove(words.removed));
  const copies = async () => (await caches.keys()).filter((name) => name.startsWith(`ginrummy ${scope} `));

  async function ours() {
    const found = await navigator.serviceWorker.getRegistration(scope);
    return found?.scope === scope ? found : undefined;
  }

  async function install() {
    show("busy", words.copying, words.keep, null);
    try {
      await Promise.all((await copies()).map((name) => caches.delete(name)));
      // Under its old address, a removed worker would be brought back without copying anything.
      const made = await navigator.serviceWorker.register(`${scope}offline-worker.js?${Date.now()}`, { scope });
      const worker = made.installing ?? made.waiting ?? made.active;
      while (worker.state !== "activated") {
        if (worker.state === "redundant") throw new Error("the install failed");
        await new Promise((changed) => (worker.onstatechange = changed));
      }
      if (!(await copies()).length) throw new Error("nothing was copied");
      on(words.copied);
    } catch {
      await remove(words.failed);
    }
  }

  async function remove(text) {
    await (await ours())?.unregister();
    await Promise.all((await copies()).map((name) => caches.delete(name)));
    off(text);
  }

  try {
    const found = await ours();
    if (!found?.active || !(await copies()).length) off(words.absent);
    else on(found.waiting ? words.renewed : words.kept);
  } catch {
    show("unable", words.unable, "", null);
  }
})();
