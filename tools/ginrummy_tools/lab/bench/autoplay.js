// Plays the page's table by clicking, for `arguments[0]` deals; 0 stops at this deal's showdown.
// With `arguments[1]` it also asks for hints, and gives each click's milliseconds until the next
// frame was painted.
const [deals, timed] = arguments;
const table = document.querySelector("gin-table");
const usable = (css) => [...table.shadowRoot.querySelectorAll(`button:not(:disabled):not([hidden])${css}`)];
const action = (name) => usable(`[data-action=${name}]`)[0];
const lastCard = () => usable(":is([data-zone=hand] *):not([aria-disabled=true])").at(-1);
const task = () => new Promise((done) => {
  const channel = new MessageChannel();
  channel.port1.onmessage = done;
  channel.port2.postMessage(0);
});

async function click(button, times) {
  if (timed) await new Promise((done) => setTimeout(done, 200 + Math.random() * 200));
  const start = performance.now();
  button.click();
  if (timed) await new Promise(requestAnimationFrame);
  await task();
  times.push(performance.now() - start);
}

return (async () => {
  const times = [];
  for (let played = 0, turn = 0; played < (deals || 1); ) {
    const phase = table.dataset.phase;
    if (table.dataset.state !== "ready") throw new Error("the table stopped");
    if (phase === "opponent") {
      await new Promise((done) => setTimeout(done));
    } else if (phase.endsWith("-over")) {
      if (deals) await click(action("next-deal") ?? action("new-game"), times);
      played += 1;
    } else {
      if (timed && ++turn % 3 === 0 && action("hint")) await click(action("hint"), times);
      const choice = { opening: action("pass"), draw: action("draw"), discard: action("knock") };
      await click(choice[phase] ?? lastCard(), times);
    }
  }
  return timed ? times : [];
})();
