// Runs before a page's own scripts. Clicks as soon as the page says that it is ready, and notes
// when the click has changed the phase. It also adds up the layout shifts until then.
if (location.protocol === "http:") sessionStorage.clear(); // or a second visit resumes the game, past its Pass
window.measured = { shift: 0 };
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) {
    if (!(entry.startTime > measured.ready)) measured.shift += entry.value;
  }
}).observe({ type: "layout-shift", buffered: true });

new MutationObserver(() => {
  const table = document.querySelector("[data-state=ready]");
  if (!table || measured.click) return;
  if (!measured.phase) {
    measured.phase = table.dataset.phase;
    measured.mounted = performance.now();
    // After the frame that shows the table, as a person's click would be.
    requestAnimationFrame(() => setTimeout(() => {
      measured.ready = performance.now();
      (table.shadowRoot ?? table).querySelector("[data-action=pass]").click();
    }));
  } else if (table.dataset.phase !== measured.phase) {
    measured.click = performance.now();
  }
}).observe(document, { subtree: true, attributeFilter: ["data-state", "data-phase"] });
