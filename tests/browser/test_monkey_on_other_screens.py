"""Random presses and typing on every screen but the table. `GIN_MONKEY` makes a longer run."""

import os

import pytest

STEPS = int(os.environ.get("GIN_MONKEY", 1000)) // 10
SEED = int(os.environ.get("GIN_SEED", 1))
SCREENS = {
    "analysis/": "gin-analysis",
    "daily/": "gin-daily",
    "drills/": "gin-drill",
    "games/": "gin-games",
    "hand/": "gin-hand",
    "learn/count-your-outs/": "gin-table",
    "puzzles/": "gin-puzzle",
    "rules-card/": "gin-rules-card",
    "score/": "gin-score",
}
MONKEY = """
let [tag, seed, steps] = arguments;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const pick = (list) => list[Math.floor(random() * list.length)];
const element = document.querySelector(tag), root = element.shadowRoot, used = new Set();
HTMLAnchorElement.prototype.click = window.print = () => {};
return (async () => {
  for (let step = 0; step < steps; step++) {
    if (element.dataset.state === "error") return `broken: ${root.textContent}`;
    const controls = [...root.querySelectorAll("button, select, summary, input:not([type=file])")]
      .filter((one) => !one.disabled && !one.closest("[inert]") && one.checkVisibility());
    if (!controls.length) return `stuck: ${root.textContent}`;
    const control = pick(controls);
    used.add(control.dataset.key);
    if (control.options) {
      control.value = pick(control.options).value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.type === "text") {
      control.value = pick(["5", "30", "0", "", "-1", "<b>", "7s 8s 9s"]);
      control.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      control.click();
    }
    await new Promise((done) => setTimeout(done));
  }
  return used.size;
})();
"""


@pytest.mark.parametrize("page", SCREENS)
def test_no_error_and_no_dead_end(tab, site, page):
    used = tab.open(site + page).js(MONKEY, SCREENS[page], SEED, STEPS)
    assert isinstance(used, int) and used > 0, used
