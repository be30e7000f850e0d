// Plays the page's table by clicking, for `arguments[0]` deals; 0 stops at this deal's showdown.
// With `arguments[1]`, the least and most milliseconds between clicks, it also asks for hints. It
// then gives the milliseconds from each click to the next paint and to the one that shows all that it
// did, and to each finished hint.
const [deals, gaps] = arguments;
const table = document.querySelector("gin-table");
const usable = (css) => [...table.shadowRoot.querySelectorAll(`button:not(:disabled):not([hidden])${css}`)];
const action = (name) => usable(`[data-action=${name}]`)[0];
const lastCard = () => usable(":is([data-zone=hand] *):not([aria-disabled=true])").at(-1);
const task = () => new Promise((done) => {
  const channel = new MessageChannel();
  channel.port1.onmessage = done;
  channel.port2.postMessage(0);
});

const painted = () => new Promise(requestAnimationFrame).then(task);
const times = { clicks: [], drawn: [], hints: [] };
let answered = null; // when the last click was, unless there has been a hint or a reply to wait for

// A click is timed from when it is due, so whatever keeps the page busy then counts against it.
async function click(find) {
  const gap = gaps ? gaps[0] + Math.random() * (gaps[1] - gaps[0]) : 0, due = (answered ?? performance.now()) + gap;
  if (gaps) await new Promise((done) => setTimeout(done, due - performance.now()));
  const button = find();
  button?.click();
  await (gaps && button ? painted() : task());
  answered = performance.now();
  if (button) times.clicks.push(answered - due);
  while (table.shadowRoot.querySelector("[data-pressed]")) await painted();
  if (button) times.drawn.push(performance.now() - due);
  return due;
}

return (async () => {
  for (let played = 0, turn = 0; played < (deals || 1); ) {
    const phase = table.dataset.phase;
    if (table.dataset.state !== "ready") throw new Error("the table stopped");
    if (phase === "opponent") {
      await new Promise((done) => setTimeout(done));
      answered = null;
    } else if (phase.endsWith("-over")) {
      if (deals) await click(() => action("next-deal") ?? action("new-game"));
      if (!deals || table.dataset.phase !== phase) played += 1;
    } else {
      if (gaps && ++turn % 3 === 0 && action("hint")) {
        const due = await click(() => action("hint"));
        while (table.shadowRoot.querySelector("[aria-busy=true]")) await painted();
        times.hints.push(performance.now() - due);
        answered = null;
      }
      await click(() => ({ opening: action("pass"), draw: action("draw"), discard: action("knock") })[phase] ?? lastCard());
    }
  }
  return gaps ? times : null;
})();
