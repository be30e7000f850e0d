/* The keyboard, where Material's script would serve it badly. */
(() => {
  "use strict";
  const { elements } = document.currentScript.dataset;

  // Material listens on the window, and leaves the page for these keys. At a table P is Pass and N
  // is Next deal, so on a page with an element they stop here, wherever the focus is.
  const PREVIOUS_AND_NEXT = ["p", ",", "n", "."];
  document.addEventListener("keydown", (event) => {
    if (PREVIOUS_AND_NEXT.includes(event.key) && document.querySelector(elements)) event.stopPropagation();
  });

  // A table that is too wide scrolls, and the arrow keys can scroll only what takes the focus.
  const tables = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  addEventListener("DOMContentLoaded", () =>
    window.document$?.subscribe(() => {
      tables.disconnect();
      for (const table of document.querySelectorAll(".md-typeset__scrollwrap")) tables.observe(table);
    }),
  );
})();
