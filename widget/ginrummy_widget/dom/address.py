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
        self._wanted = ""  # the address that waits its turn
        self._replaces = ""  # the one that it is to replace; any other means that the visitor left
        self._timer = 0

    def read(self) -> str:
        """The page's address, or the one that it is about to have."""
        present = str(window.location.href)
        return self._wanted if self._wanted and present == self._replaces else present

    def is_own(self) -> bool:
        """Whether we wrote it. After Back or a reload, such an address may be behind the store."""
        address = self.read()
        return address in (self._wanted, getattr(window.history.state, "gin", None))

    def replace(self, address: str) -> None:
        window.clearTimeout(self._timer)
        self._wanted, self._replaces = address, str(window.location.href)
        wait = self._paid_until - window.performance.now() - (_BURST - 1) * _INTERVAL
        if wait > 0:
            self._timer = window.setTimeout(self._write, wait)
        else:
            self._write()

    def _write(self) -> None:
        if window.location.href != self._replaces:
            self._wanted = ""
            return
        address, self._wanted = self._wanted, ""
        if address == window.location.href and self.is_own():
            return
        self._paid_until = max(self._paid_until, window.performance.now()) + _INTERVAL
        state = window.history.state
        if state is None or str(state) == "[object Object]":
            state = window.Object.assign({}, state, {"gin": address})  # a host's own keys stay
        try:
            window.history.replaceState(state, "", address)
        except Exception:  # a sandboxed frame has no address of its own to change
            return
