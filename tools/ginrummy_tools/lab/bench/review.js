// Reviews the deal just played at the page's table, and returns to the game. Gives the
// milliseconds until the review was painted, and the longest gap between frames meanwhile.
const table = document.querySelector("gin-table");
const find = (css) => table.shadowRoot.querySelector(css);

return (async () => {
  if (!find("[data-action=review]")) find("[data-action=more]").click(); // at a game's end
  const start = performance.now();
  let last = start, longest = 0;
  find("[data-action=review]").click();
  for (let frames = 0; frames < 2; frames += Boolean(find(".gin-lead"))) {
    if (table.dataset.state !== "ready") throw new Error("the table stopped");
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
  }
  find("[data-action=resume]").click();
  return [last - start, longest];
})();
