// Brings the page's first exercise into view, and gives the places of three of its cards, to tap.
// After those taps, `outcome()` tells what came of them, once the exercise has been ready a while.
const element = document.querySelector("[lazy]");
element.scrollIntoView({ block: "center", behavior: "instant" });
const cards = [...element.querySelectorAll("button[aria-pressed]")].slice(0, 3);
const seen = { shift: 0 };
element.addEventListener("click", () => (seen.tapped ??= performance.now()), true);
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) if (entry.startTime > seen.tapped) seen.shift += entry.value;
}).observe({ type: "layout-shift" });
new MutationObserver(() => {
  if (element.dataset.state === "ready") seen.ready ??= performance.now();
}).observe(element, { attributeFilter: ["data-state"] });

window.outcome = () => performance.now() - seen.ready > 500 && {
  took: seen.ready - seen.tapped,
  shift: seen.shift,
  lost: cards.filter((card) => !element.shadowRoot.querySelector(`[data-key="${card.dataset.key}"][aria-pressed=true]`)).length,
};
return cards.map((card) => card.getBoundingClientRect()).map((box) => ({ x: box.x + 12, y: box.y + box.height / 2 }));
