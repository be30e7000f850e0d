/* Turns the site's pages without loading them, so that a game is still there after a look at the
   rules. A page that is left stays in memory, and comes back as it was. Nothing is stored. */
(() => {
  "use strict";
  const root = new URL(document.currentScript.dataset.root, location).href;
  const pageAt = (url) => url.pathname.replace(/index\.html$/, "");
  const styleName = (tag, base) => (tag.matches("link") ? new URL(tag.getAttribute("href"), base).href : tag.textContent);
  const STYLES = "link[rel=stylesheet], style";
  const PER_PAGE = "title, meta[name=description], meta[property], link:not([rel=stylesheet], [rel=preload])";
  const entrance = new URL(location);
  const left = new Map();
  let showing = entrance;
  let styles;
  let turns = 0;

  // A browser may read these addresses again, by which time the page's own has changed.
  function pin(page, base) {
    for (const tag of page.querySelectorAll("link[rel*=icon], link[rel=manifest], img[src]")) {
      const name = tag.matches("img") ? "src" : "href";
      tag[name] = new URL(tag.getAttribute(name), base);
    }
  }

  // The home page holds only its own share of each style sheet, and names the whole.
  const abridged = (page) => [...page.head.querySelectorAll("style[data-abridges]")];

  // Resolves once the tag has loaded, or has failed to.
  function load(tag, parent) {
    const done = new Promise((settle) => (tag.onload = tag.onerror = settle));
    const share = abridged(document).find((style) => new URL(style.dataset.abridges, entrance).href === tag.href);
    if (share) share.after(tag);
    else parent.append(tag);
    return (tag.src || tag.href) && done;
  }

  // A script that was parsed out of text never runs, so each is made anew.
  function runnable(script, base) {
    const copy = Object.assign(document.createElement("script"), { text: script.text, async: false });
    for (const { name, value } of script.attributes) copy.setAttribute(name, name === "src" ? new URL(value, base) : value);
    script.remove();
    return copy;
  }

  // The page at this address, with its styles and blocking scripts loaded; null if it is not ours.
  async function fetched(url) {
    const response = await fetch(url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.redirected || !page.querySelector("script[data-root]")) return null;
    pin(page, url);
    for (const share of abridged(page)) {
      share.replaceWith(Object.assign(page.createElement("link"), { rel: "stylesheet", href: share.dataset.abridges }));
    }
    if (!styles) pin(document, entrance); // at the first turn and no sooner, as it fetches them again
    styles ??= new Set([...document.head.querySelectorAll(STYLES)].map((tag) => styleName(tag, entrance)));
    const needed = [...page.body.querySelectorAll("script[src]:not([defer])")].map((script) => runnable(script, url));
    for (const tag of page.head.querySelectorAll(STYLES)) {
      const name = styleName(tag, url);
      if (styles.has(name)) continue;
      styles.add(name);
      if (tag.matches("link")) {
        tag.href = name;
        tag.addEventListener("error", () => styles.delete(name));
      }
      needed.push(tag);
    }
    const events = await Promise.all(needed.map((tag) => load(tag, document.head)));
    if (events.some((event) => event?.type === "error")) throw new Error(`part of ${url} did not load`);
    for (const unused of page.querySelectorAll("noscript")) unused.remove();
    const scripts = [...page.body.querySelectorAll("script:not([type]), script[type=module]")].map((script) => runnable(script, url));
    return { body: page.body, head: [...page.head.querySelectorAll(PER_PAGE)], scripts };
  }

  function show(page, url) {
    const { body, activeElement: focus } = document;
    const head = [...document.head.querySelectorAll(PER_PAGE)];
    // An element that has not started is better made afresh.
    if (body.querySelector("[data-state=loading], [data-state=error]")) left.delete(pageAt(showing));
    else left.set(pageAt(showing), { body, head, focus, scripts: [], top: scrollY, hash: showing.hash });
    showing = url;
    for (const tag of head) tag.remove();
    document.head.append(...page.head);
    document.body = page.body;
    for (const script of page.scripts) load(script, page.body);
  }

  function land() {
    const target = document.getElementById(location.hash.slice(1));
    if (target) location.replace(location.hash); // which, unlike pushState, scrolls and sets :target
    else scrollTo(0, 0);
    const start = target?.matches("h1, h2, h3") ? target : !target && document.querySelector("h1");
    if (!start) return;
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
  }

  async function turn(url, byLink) {
    const mine = ++turns;
    const same = pageAt(url) === pageAt(showing);
    const state = document.documentElement.dataset;
    let page = same ? { hash: location.hash } : left.get(pageAt(url));
    if (!page) {
      state.turning = "waiting";
      try {
        page = await fetched(url);
      } catch {
        // Loading the page instead would give up the game for the browser's error page.
        if (mine !== turns) return;
        state.turning = "failed";
        if (byLink) return;
      }
      if (mine !== turns) return;
      if (!page) return byLink ? location.assign(url) : location.reload();
    }
    delete state.turning;
    if (byLink) {
      showing = new URL(location); // an element may have rewritten the fragment
      if (url.href !== location.href) history.pushState(null, "", url);
    }
    if (same) showing = url;
    else show(page, url);
    if ((page.hash ?? url.hash) !== url.hash) dispatchEvent(new HashChangeEvent("hashchange"));
    if (byLink || !page.focus) return land();
    scrollTo(0, page.top);
    page.focus.focus({ preventScroll: true });
  }

  addEventListener("click", (event) => {
    delete document.documentElement.dataset.turning;
    const link = event.composedPath().find((node) => node.matches?.("a[href]"));
    const changed = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || changed || event.defaultPrevented || link.hasAttribute("download")) return;
    // An element's links ask for a new tab only to save the game, which turning does as well.
    if (link.target && link.getRootNode() === document) return;
    const url = new URL(link.href);
    if (!url.href.startsWith(root) || !pageAt(url).endsWith("/")) return;
    if (!link.target && url.hash && url.href.split("#")[0] === location.href.split("#")[0]) return void turns++;
    event.preventDefault();
    turn(url, true);
  });

  addEventListener("popstate", () => {
    if (pageAt(location) !== pageAt(showing)) return void turn(new URL(location), false);
    showing = new URL(location);
    turns++;
    delete document.documentElement.dataset.turning;
  });
})();
