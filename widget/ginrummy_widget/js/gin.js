/* Gin Rummy for any page: defines <gin-table>, <gin-deal>, <gin-puzzle> and <gin-hand>.
   It shows a still picture at once, and fetches the Python that plays only when one is on the page. */
(() => {
  "use strict";
  if (customElements.get("gin-table")) return;

  const release = RELEASE_GOES_HERE;
  const script = document.currentScript;
  const sheet = new CSSStyleSheet();
  const fetched = {};
  const FAILED = "The cards could not be loaded. Check your connection, then reload the page.";

  function fetchOnce(part, use) {
    return (fetched[part] ??= new Promise((provide, reject) => {
      const tag = Object.assign(document.createElement("script"), { provide, nonce: script.nonce });
      tag.src = new URL(release.files[part], script.src);
      tag.onload = tag.onerror = () => {
        tag.remove();
        reject(new Error(`${tag.src} did not load`)); // too late to matter if it did
      };
      document.head.append(tag);
    })
      .then(use)
      .catch((error) => {
        delete fetched[part]; // so that asking again tries again
        throw error;
      }));
  }

  const python = () => fetchOnce("brython", (start) => start());
  const load = (part) => fetchOnce(part, async (chunk) => (await python()).add(chunk));

  // The parser announces an element before its children, which may hold a record.
  const parsed = (element) =>
    new Promise((done) => {
      let node = element;
      while (node && !node.nextSibling) node = node.parentNode;
      if (node || document.readyState !== "loading") done();
      else document.addEventListener("DOMContentLoaded", done, { once: true });
    });

  function siteOf(element) {
    const named = element.getAttribute("site") ?? script.dataset.site;
    const [site, base] = named === undefined ? [release.site, script.src] : [named, document.baseURI];
    const url = site && URL.canParse(site, base) && new URL(site.replace(/\/?$/, "/"), base);
    return url && /^(https?|file):$/.test(url.protocol) ? url.href : "";
  }

  class GinElement extends HTMLElement {
    static observedAttributes = "level rules pace coach record link puzzle cards against ask step review".split(" ");
    #host = null;
    #mounted = false;

    connectedCallback() {
      if (this.#mounted) this.#host.resume?.();
      if (this.shadowRoot) return;
      if (!sheet.cssRules.length) sheet.replaceSync(release.css);
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
      if (this.localName === "gin-puzzle" && this.hasAttribute("lazy")) {
        this.shadowRoot.append(document.createElement("slot"));
        this.addEventListener("click", (event) => {
          const button = event.target.closest("button");
          if (button && !this.#host) this.#start(button.dataset.key ?? null);
        });
      } else {
        this.shadowRoot.innerHTML = release.stills[this.localName];
        this.#start(null);
      }
    }

    disconnectedCallback() {
      if (this.#mounted) this.#host.pause?.();
    }

    attributeChangedCallback(name, before, now) {
      if (this.#mounted && before !== now) this.#host.changed?.(name);
    }

    async #start(clicked) {
      this.dataset.state = "loading";
      this.#host = {
        clicked,
        site: siteOf(this),
        script: script.src.replace(/\?v=\w+$/, ""),
        load: (part, done, failed) => void load(part).then(() => done(), () => failed()),
      };
      try {
        const parts = this.localName === "gin-table" ? ["table"] : ["table", "study"];
        const [runtime] = await Promise.all([python(), ...parts.map(load), parsed(this)]);
        runtime.call("ginrummy_widget.mount", "mount", this, this.#host);
        this.#mounted = true;
        if (!this.isConnected) this.#host.pause?.();
      } catch (error) {
        this.shadowRoot.innerHTML = release.stills[this.localName];
        this.shadowRoot.querySelector("[data-loading]").textContent = FAILED;
        this.dataset.state = "error";
        console.error(error);
      }
    }
  }

  for (const tag of Object.keys(release.stills)) customElements.define(tag, class extends GinElement {});
})();
