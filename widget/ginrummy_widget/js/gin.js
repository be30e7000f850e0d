/*! Gin Rummy for any page. It defines the elements, and fetches their code when one is used. */
// The syntax here is that of 2017, so that a browser too old for the rest can be told so.
(() => {
  "use strict";
  const release = RELEASE_GOES_HERE;
  const { elements, languages } = release;

  // The nearest `lang`, through any shadow roots: its whole tag, its first part, or else English.
  function languageOf(element) {
    const marked = element.closest("[lang]"), { host } = element.getRootNode();
    if (!marked && host) return languageOf(host);
    const tag = marked ? marked.getAttribute("lang").toLowerCase() : "";
    return [tag, tag.split("-")[0]].find((one) => Object.keys(languages).includes(one)) || "en";
  }

  // A module has no current script, and a classic script may not name `import.meta`.
  const address = document.currentScript
    ? document.currentScript.src
    : /(?:https?|file):\/\/.*?(?=:\d+:\d+)/.exec(new Error().stack)[0];
  const script =
    document.currentScript ||
    Array.from(document.scripts).find((one) => one.src.startsWith(address)) ||
    document.createElement("script");
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  if (!("adoptedStyleSheets" in document && CSS.supports("selector(:has(a))") &&
      CSS.supports("color", "color-mix(in srgb, red, red)"))) {
    const tell = () => {
      for (const element of document.querySelectorAll(Object.keys(elements).join())) {
        const { words } = languages[languageOf(element)];
        if (!element.hasAttribute("lazy")) element.textContent = "";
        if (!element.dataset.state) element.appendChild(make("p", { className: "gin-notice", textContent: words.tooOld }));
        element.dataset.state = "error";
      }
    };
    return document.readyState === "loading" ? document.addEventListener("DOMContentLoaded", tell) : tell();
  }

  // Fetching. A script hands over what it holds through its own tag, not through a global.

  const sheet = new CSSStyleSheet();
  const styled = []; // the name of each of its rules, which holds a whole file
  const fetching = {};
  const arrived = new Set();
  let runtime;

  const provided = (url) =>
    new Promise((provide, reject) => {
      const tag = make("script", { provide, nonce: script.nonce, src: url });
      tag.onload = tag.onerror = () => {
        tag.remove();
        reject(new Error(`${tag.src} did not load`)); // too late to matter if it did
      };
      document.head.append(tag);
    });

  // Each chunk has a copy for each language, with its own sentences in it.
  const inLanguage = (files, language) => files.map((file) => (language === "en" ? "" : `${language}-`) + release.files[file]);

  function fetchOnce(file, use) {
    fetching[file] = fetching[file] || provided(new URL(file, address)).then(use).catch((error) => {
      delete fetching[file]; // so that asking again tries again
      throw error;
    });
    return fetching[file];
  }

  // Sorted by name, so that the cascade is the same in whatever order the sheets came.
  function addStyles(files) {
    for (const name of Object.keys(files)) {
      if (styled.includes(name)) continue;
      styled.push(name);
      sheet.insertRule(`@media all{${files[name]}}`, styled.sort().indexOf(name));
    }
  }

  const python = () => fetchOnce(release.files[0], (start) => (runtime = start()));
  const chunk = (file) =>
    fetchOnce(file, async ([modules, sheets]) => {
      (await python()).add(modules);
      if (sheets) addStyles(sheets);
      arrived.add(file);
    });

  // A part is a screen, or a module that one puts off. Any other came with whatever imports it.
  const filesOf = (part, language) => inLanguage(release.screens[part] || release.modules[part] || [], language);
  const has = (part, language) => filesOf(part, language).every((file) => arrived.has(file));
  const load = (part, language) => Promise.all([python(), ...filesOf(part, language).map(chunk)]);

  const painted = () =>
    new Promise((done) => {
      requestAnimationFrame(() => setTimeout(done));
      setTimeout(done, 1000); // a hidden page paints nothing
    });

  // Long enough for a screen to show, and to answer a click that was waiting for it.
  const shown = () => painted().then(painted).then(painted).then(painted);

  // A browser keeps a script's compiled code only from its second run. Running a file again does
  // nothing else, and spares the next visit all the compiling that this one has done.
  function keepCompiled(part, language) {
    for (const file of [release.files[0], ...filesOf(part, language)]) provided(new URL(file, address)).catch(() => {});
  }

  // What a screen's folder lists as LATER. Its modules run one to a task, so that no click waits
  // for them all. A failure can wait until the code is asked for.
  const begun = new Set();
  let settled = Promise.resolve();
  function loadTheRest(part, language) {
    const folder = part.split(".")[0], rest = release.later[folder];
    if (!rest || begun.has(`${language} ${folder}`)) return;
    begun.add(`${language} ${folder}`);
    settled = Promise.all([settled, shown()]).then(async () => {
      keepCompiled(part, language);
      await Promise.all(inLanguage(rest.files, language).map(chunk));
      for (const module of rest.modules) {
        await new Promise((done) => setTimeout(done));
        runtime.run(module);
      }
    }).catch(() => {});
  }

  // The site may have been published again since this page was opened, and our files be gone.
  let successor;
  async function newerRelease() {
    const found = successor || (await provided(`${address.split("?")[0]}?v=${Date.now()}`).catch(() => null));
    return (successor = found && found.id !== release.id ? found : null);
  }

  // The parser announces an element before its children, which may hold a record.
  const parsed = (element) =>
    new Promise((done) => {
      let node = element;
      while (node && !node.nextSibling) node = node.parentNode;
      if (node || document.readyState !== "loading") done();
      else document.addEventListener("DOMContentLoaded", done, { once: true });
    });

  function siteOf(element) {
    const named = element.hasAttribute("site") ? element.getAttribute("site") : script.dataset.site;
    const [site, base] = named === undefined ? [release.site, address] : [named, document.baseURI];
    try {
      const url = new URL(site.replace(/\/?$/, "/"), base);
      return site && /^(https?|file):$/.test(url.protocol) ? url.href : "";
    } catch (error) {
      return "";
    }
  }

  // Runs one element, from its placeholder on. Python sees it as `host`.
  class Host {
    constructor(element) {
      this.element = element;
      this.root = element.shadowRoot || element.attachShadow({ mode: "open" });
      this.kind = elements[element.localName];
      this.screen = this.kind.screen;
      this.language = languageOf(element);
      this.words = languages[this.language].words;
      this.placeholder = languages[this.language].placeholders[element.localName];
      this.carried = null;
      this.site = siteOf(element);
      this.script = address.replace(/\?v=\w+$/, "");
      this.presses = []; // made before Python could hear them
      this.waits = 0;
      this.news = make("div", { className: "gin-news" });
      this.news.setAttribute("role", "status");
      this.ending = new AbortController();
      this.signal = this.ending.signal; // ends every listener when a newer release takes over
      this.watchPresses();
      if (!styled.length) addStyles(release.styles);
    }

    watchPresses() {
      const on = (name, heard) => this.element.addEventListener(name, heard, { capture: true, signal: this.signal });
      on("pointerdown", (event) => {
        this.pointerType = event.pointerType;
        // Redrawing between a press and its click would lose the click.
        this.lifted = new Promise((done) => {
          this.lift = done;
          setTimeout(done, 1500);
        });
      });
      on("pointercancel", () => this.lift && this.lift());
      on("click", (event) => {
        if (this.lift) this.lift();
        if (!this.waits) this.tell("");
        const button = event.composedPath().find((node) => node.localName === "button");
        if (!button || !button.dataset.key) return;
        this.press = { key: button.dataset.key, pointerType: event.detail ? this.pointerType : "" };
        setTimeout(() => (this.press = null));
        if (this.mounted || !this.lazy) return;
        this.presses.push(this.press);
        if (button.hasAttribute("aria-pressed")) button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true");
        if (!this.waits && !this.due) this.start();
      });
    }

    show() {
      this.root.adoptedStyleSheets = [sheet];
      this.lazy = this.element.hasAttribute("lazy") && this.kind.lazy;
      if (this.lazy) return this.root.append(this.news, make("slot"));
      this.root.innerHTML = this.placeholder;
      this.start();
    }

    tell(text, kind) {
      this.news.replaceChildren(...(text ? [make("p", { className: `gin-news-${kind}`, textContent: text })] : []));
    }

    async waitFor(work) {
      if (!this.waits++) this.tell(this.words.waiting, "waiting");
      try {
        return await work();
      } finally {
        if (!--this.waits) this.tell("");
      }
    }

    async start() {
      const { element } = this;
      element.dataset.state = "loading";
      try {
        await this.waitFor(async () => {
          try {
            await Promise.all([load(this.screen, this.language), parsed(element)]);
          } catch (error) {
            return this.handOver(error, this.screen, this.presses);
          }
          await this.quiet();
          this.mount();
        });
      } catch (error) {
        element.dataset.state = "error";
        console.error(error);
        if (this.lazy && !this.root.querySelector(".gin")) return this.tell(this.words.notLoaded, "failed");
        this.root.innerHTML = this.placeholder;
        this.root.querySelector("[data-loading]").textContent = this.words.notStarted;
      }
    }

    async quiet() {
      // A click made by a key has no pointer to lift, but is also on its way.
      if (this.presses.length) await new Promise((done) => setTimeout(done));
      for (let waited; waited !== this.lifted; ) {
        await (waited = this.lifted);
        await new Promise((done) => setTimeout(done)); // the click is still on its way down
      }
    }

    mount() {
      const { element, root } = this;
      this.due = !element.isConnected; // its place on the site is known only while it is there
      if (this.due) return;
      const focused = element.contains(document.activeElement);
      runtime.call("ginrummy_widget.mount", "mount", element, this);
      this.mounted = true;
      root.prepend(this.news);
      for (const { key, pointerType } of this.presses.splice(0)) {
        const button = root.querySelector(`[data-key="${CSS.escape(key)}"]`);
        if (!button) continue;
        if (focused) button.focus({ preventScroll: true });
        button.dispatchEvent(new PointerEvent("click", { bubbles: true, composed: true, pointerType }));
      }
      loadTheRest(this.screen, this.language);
    }

    load(module, done, failed, quietly) {
      const part = module.replace("ginrummy_widget.screens.", "");
      if (has(part, this.language)) return void (loadTheRest(part, this.language), done());
      // Only a press that opens a screen is safe to make again: any other may have been a move.
      const presses = this.press && release.screens[part] ? [this.press] : [];
      const work = () => load(part, this.language).catch((error) => this.handOver(error, part, presses));
      (quietly ? painted().then(() => settled).then(work) : this.waitFor(work)).then(
        () => this.signal.aborted || (loadTheRest(part, this.language), done()),
        () => (quietly || this.tell(this.words.notLoaded, "failed"), failed()),
      );
    }

    // Gives the element, its game and the press that could not be answered to a newer release.
    async handOver(error, part, presses) {
      const newer = await newerRelease();
      if (!newer) throw error;
      await newer.prepare(this.element.localName, part, this.language);
      await this.quiet();
      if (this.signal.aborted) return;
      const carried = this.mounted ? this.carry() : null;
      if (this.mounted) this.pause();
      this.ending.abort();
      newer.adopt(this.element, carried, presses);
    }

    connected() {
      if (this.mounted) this.resume();
      else if (this.due) this.mount();
    }

    disconnected() {
      if (this.mounted) this.pause();
    }

    attributeChanged(name) {
      if (this.mounted) this.changed(name);
    }
  }

  // An element's class cannot be replaced, so it only passes things on. Every later release must
  // keep what is used from here down: the key, the host's three methods and the offer.
  const HOST = Symbol.for("gin-host");
  for (const tag of Object.keys(elements)) {
    if (customElements.get(tag)) continue;
    customElements.define(tag, class extends HTMLElement {
      static get observedAttributes() {
        return elements[tag].attributes;
      }
      connectedCallback() {
        if (this[HOST]) this[HOST].connected();
        else (this[HOST] = new Host(this)).show();
      }
      disconnectedCallback() {
        this[HOST].disconnected();
      }
      attributeChangedCallback(name, before, now) {
        if (this[HOST] && before !== now) this[HOST].attributeChanged(name);
      }
    });
  }

  if (script.provide) {
    script.provide({
      id: release.id,
      prepare: (tag, part, language = "en") => Promise.all([load(elements[tag].screen, language), load(part, language)]),
      adopt(element, carried, presses) {
        const { site, script } = element[HOST];
        const host = (element[HOST] = Object.assign(new Host(element), { site, script, carried, presses }));
        host.root.adoptedStyleSheets = [sheet];
        host.mount();
      },
    });
  }
})();
