/* For a page of text: copy buttons on code, wide tables that the keys can scroll, and the
   reader's place in the list of sections. */
(() => {
  "use strict";
  const { dataset: words, parentNode: page } = document.currentScript;

  for (const code of navigator.clipboard ? page.querySelectorAll(".md-typeset pre > code") : []) {
    const button = Object.assign(document.createElement("button"), { className: "site-copy", textContent: words.copy });
    button.onclick = async () => {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = words.copied;
      setTimeout(() => (button.textContent = words.copy), 2000);
    };
    code.before(button);
  }

  for (const table of page.querySelectorAll(".md-typeset table:not([class])")) {
    const check = () => (table.scrollWidth > table.clientWidth ? (table.tabIndex = 0) : table.removeAttribute("tabindex"));
    check();
    new ResizeObserver(check).observe(table);
  }

  const links = [...page.querySelectorAll(".md-nav--secondary a")];
  addEventListener("scroll", () => {
    if (!page.isConnected) return;
    const here = links.findLast((link) => document.getElementById(link.hash.slice(1))?.getBoundingClientRect().top < 120);
    for (const link of links) link.classList.toggle("md-nav__link--active", link === here);
  });
})();
