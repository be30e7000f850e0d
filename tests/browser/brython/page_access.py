"""How Python sees the page. It runs only in the bundle."""

from browser import window


class Listener:
    def __init__(self):
        self.heard = []

    def hear(self, event):
        self.heard.append(event.detail.to_dict())


def fail():
    raise ValueError("a fault in the widget")


def main():
    box = window.document.createElement("div")
    box.innerHTML = '<p data-key="k">7♠</p><p>😀</p>'
    listener = Listener()
    hear = listener.hear
    box.addEventListener("ping", hear)
    box.dispatchEvent(window.CustomEvent.new("ping", {"detail": {"a": [1, 0.5, None, {"b": "c"}]}}))
    box.removeEventListener("ping", hear)
    box.dispatchEvent(window.CustomEvent.new("ping"))
    try:
        window.JSON.parse("{")
    except Exception as error:
        thrown = str(error)
    rows = box.querySelectorAll("p")
    return {
        "heard": listener.heard == [{"a": [1, 0.5, None, {"b": "c"}]}],
        "thrown": thrown.startswith("SyntaxError"),
        "null": box.querySelector("b") is None and box.getAttribute("x") is None,
        "missing": getattr(box, "nothing", 7) == 7 and not hasattr(box, "nothing"),
        "lists": [len(row.textContent) for row in rows] == [2, 1] and len(rows) == 2,
        "identity": rows[0] == box.firstChild and rows[0] != rows[1] and rows[0] is rows.item(0),
        "truth": bool(box.dataset) and rows[0].dataset.key == "k",
        "json": window.JSON.stringify({"a": (1, None, True)}) == '{"a":[1,null,true]}',
        "statics": window.Array.prototype.indexOf.call(rows, rows[1]) == 1,
        "numbers": window.Math.sqrt(2.25) == 1.5 and window.Uint16Array.new(1)[0] == 0,
    }
