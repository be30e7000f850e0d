"""Random clicks, keys and typing. `GIN_MONKEY=30000 GIN_SEED=7` makes a longer run, or another."""

import os

from ginrummy.cards import DECK
from ginrummy.record import read_record

STEPS = int(os.environ.get("GIN_MONKEY", 1000))
SEED = int(os.environ.get("GIN_SEED", 1))

SET_UP = """
let seed = arguments[0];
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const pick = (list) => list[Math.floor(random() * list.length)];
crypto.getRandomValues = (array) => array.fill(random() * 65536);
HTMLAnchorElement.prototype.click = () => {};
const table = document.createElement("gin-table");
table.setAttribute("pace", "0");
document.body.append(table);
const seen = (window.seen = { phases: {}, actions: {}, records: [] });
table.addEventListener("gin-deal-end", (event) => seen.records.push(event.detail.record));
const KEYS = [..."dtpkgmuhnrcfls? z", "Escape", "ArrowLeft", "ArrowRight", "Home", "End"];
const PLAY = ["draw", "take", "pass", "knock", "card", "next-deal", "review", "start", "insist"];

window.monkey = async (steps) => {
  const root = table.shadowRoot;
  for (let step = 0; step < steps; step++) {
    const { phase, state } = table.dataset;
    if (state !== "ready") return `broken: ${root.textContent}`;
    seen.phases[phase] = true;
    const cards = [...root.querySelectorAll("[data-zone=hand] [data-card]")];
    const backs = root.querySelectorAll("[data-zone=opponent] .gin-back");
    const held = new Set(cards.map((card) => card.dataset.card)).size;
    if (root.querySelector(".gin-playing") && ![20, 21].includes(held + backs.length))
      return `${held} and ${backs.length} cards in ${phase}`;
    const controls = [...root.querySelectorAll("button, select, input:not([type=file])")].filter(
      (one) => !one.disabled && !one.closest("[inert]") && one.checkVisibility());
    if (!controls.length) return `stuck in ${phase}`;

    // Pure chance would throw every deal away long before its end.
    const moves = controls.filter((one) => PLAY.includes(one.dataset.action));
    const control = pick(moves.length && random() < 0.8 ? moves : controls);
    seen.actions[control.dataset.action ?? control.name] = true;
    control.focus({ preventScroll: true });
    if (random() < 0.15) {
      control.dispatchEvent(new KeyboardEvent("keydown", { key: pick(KEYS), bubbles: true }));
    } else if (control.options) {
      if (control.name !== "pace") control.value = pick(control.options).value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.type === "text") {
      control.value = pick(["5", "30", "0", "", "-1", "<b>"]);
      control.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      const pointerType = pick(["mouse", "mouse", "touch"]);
      control.dispatchEvent(new PointerEvent("click", { bubbles: true, pointerType }));
    }
    if (!root.activeElement) return `focus lost after ${control.outerHTML}`;
    while (random() < (table.dataset.phase === "opponent" ? 0.85 : 0.2))
      await new Promise((done) => setTimeout(done));
  }
};
"""


def test_no_error_no_dead_end_and_always_52_cards(embed):
    tab = embed("")
    tab.js(SET_UP, SEED)
    tab.ready()
    for run in range(3 * STEPS // 250):  # on a busy machine, more steps fall while the table waits
        if run >= STEPS // 250 and tab.js("return seen.records.length >= 3"):
            break
        assert tab.js("return monkey(250)") is None
        assert tab.errors() == []
    seen = tab.js("return seen")
    assert set(seen["phases"]) >= {
        "opening",
        "draw",
        "discard",
        "opponent",
        "deal-over",
        "watching",
    }
    assert set(seen["actions"]) >= {"watch", "review", "menu", "meld", "hint", "resume"}
    assert len(seen["records"]) >= 3
    for text in seen["records"]:
        deal = read_record(text).deal
        assert sorted(deal.hands[0] + deal.hands[1] + deal.pile + deal.stock) == DECK
