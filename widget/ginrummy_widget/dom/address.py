"""Rewriting the page's address no more often than Safari allows.

Safari refuses a page more than 100 history calls in 10 seconds. Here a burst goes through at once,
and then one call each interval, with the latest address: 60 in 10 seconds at most.
`js/stepper.js` keeps to the same pace.
"""

from browser import window

_BURST = 20
_INTERVAL = 250  # milliseconds


class Address:
    def __init__(self) -> None:
        self._paid_until = 0.0  # when the calls so far would have ended, at one each interval
        self._focus_wanted = ""  # the address that waits its turn
        self._replaces = ""  # the one that it is to replace; any other means that the visitor left
        self._timer = 0

    def read(self) -> str:
        """The page's address, or the one that it is about to have."""
        present = str(window.location.href)
        return self._focus_wanted if self._focus_wanted and present == self._replaces else present

    def replace(self, address: str) -> None:
        window.clearTimeout(self._timer)
        self._focus_wanted, self._replaces = address, str(window.location.href)
        wait = self._paid_until - window.performance.now() - (_BURST - 1) * _INTERVAL
        if wait > 0:
            self._timer = window.setTimeout(self._write, wait)
        else:
            self._write()

    def _write(self) -> None:
        address, self._focus_wanted = self.read(), ""
        if address == window.location.href:
            return
        self._paid_until = max(self._paid_until, window.performance.now()) + _INTERVAL
        try:
            window.history.replaceState(window.history.state, "", address)
        except Exception:  # a sandboxed frame has no address of its own to change
            return
