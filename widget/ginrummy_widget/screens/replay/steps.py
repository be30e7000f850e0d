"""The step-through, with or without a review: what each press and key does."""

from ginrummy.deal import Deal
from ginrummy.errors import GinError
from ginrummy.language import say
from ginrummy.melds import arrange
from ginrummy.moves import NORTH, SOUTH, Seat
from ginrummy.record import Record, write_record
from ginrummy.record.link import read_link
from ginrummy.words.hands import hand_aloud, piles_aloud
from ginrummy.words.players import Player
from ginrummy.words.review import verdict
from ginrummy_widget import navigation
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.replay import sharing
from ginrummy_widget.screens.replay.grading import Grading
from ginrummy_widget.screens.replay.markup.screen import replay_markup
from ginrummy_widget.screens.replay.markup.step import reading_time
from ginrummy_widget.screens.replay.state import TO_GAME, Place, Replay
from ginrummy_widget.storage.players import players_data, players_in
from ginrummy_widget.storage.settings import IDEAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ginrummy_widget.page import Page

_HOTKEYS = {"p": "play", "r": "review"}
_PROGRESS_STEP = 0.15
_HANDS = {"c": SOUTH, "o": NORTH}


def make_screen(
    page: "Page", record: Record, players: list[Player], place: Place | None = None
) -> "Steps":
    """Over another screen. `players` is by seat."""
    replay = Replay(record, players, page.site, TO_GAME)
    first = page.first_screen()
    replay.over_game = page.is_showing(first) and first.phase != Screen.phase
    replay.open_at(place or Place())
    replay.pointing = not replay.seeking
    page.reveal("lead" if replay.grading else "head")  # the button may have been far down the page
    return Steps(page, replay)


def reopen(page: "Page", bookmark: "dict[str, Any]") -> "Steps":
    link = bookmark["link"]
    players = players_in(bookmark["players"])
    return make_screen(page, read_link(link)[0], players, sharing.linked_place(link))


def _aloud(deal: Deal, seat: Seat) -> str:
    if seat == deal.hidden and deal.showdown is None:
        return say("replay-hidden-aloud", {"cards": deal.hands[seat]})
    shown = deal.showdown.knocker if deal.showdown and seat == deal.turn else None
    return hand_aloud(shown or arrange(deal.hands[seat]))


class Steps(Screen):
    """With a `holder`, that screen shows this one, and the page's address keeps up with it."""

    def __init__(self, page: "Page", replay: Replay, holder: Screen | None = None) -> None:
        super().__init__(page)
        self.replay, self._holder = replay, holder
        self._left_by = ""  # the button that opened the screen above

    def markup(self) -> str:
        return replay_markup(self.replay)

    def record(self) -> Record:
        return self.replay.record

    def bookmark(self) -> "dict[str, Any] | None":
        """A deal that is being watched is nobody's own, and one in the address opens from there."""
        if self.replay.watching or self.replay.link in self.page.fragment():
            return None
        players = players_data(self.replay.players)
        return {"screen": "replay.steps", "link": self.fragment(), "players": players}

    def recover(self) -> None:
        self.replay.open_at(Place(0))

    def wake(self) -> None:
        replay = self.replay
        replay.playing = False
        if self._left_by:
            self.page.focus(self._left_by, True)
            self._left_by = ""
        if replay.grading is not None and not replay.grading.done:
            self._grade(replay.grading)
        elif replay.deeper is not None:
            replay.deeper.wake(self.page)

    def _grade(self, grading: Grading) -> None:
        """Draws the progress a few times, not after every slice."""
        before = grading.review.progress

        def work() -> bool:
            return grading.work() and grading.review.progress < before + _PROGRESS_STEP

        self.page.in_slices(
            work, lambda: self._graded(grading) if grading.done else self._grade(grading)
        )

    def _graded(self, grading: Grading) -> None:
        self._seek(grading)
        if self.replay.pointing:  # on a phone the cards are far below the summing up
            self.replay.pointing = False
            self.page.focus("next:", True)
        self.page.say(grading.summary)
        self.keep_address()

    def _seek(self, grading: Grading) -> None:
        if self.replay.seeking:
            self.replay.at = grading.moments[0].index + 1 if grading.moments else 0

    # The address.

    def address_changed(self) -> None:
        if self.follow_link():
            while not self.page.is_showing(self):
                self.page.close()
            self._stop()

    def follow_link(self) -> bool:
        """On someone else's site a copied link leads back to the page that holds the deal."""
        fragment = self.page.fragment()
        try:
            if read_link(fragment)[0] != self.record():
                return False
        except GinError:
            return False
        self.replay.open_at(sharing.linked_place(fragment))
        self.page.focus("", True)
        return True

    def fragment(self) -> str:
        return sharing.fragment(self.replay.link, self.replay.place)

    def keep_address(self) -> None:
        if self._holder is not None:
            self.page.set_fragment(self.fragment())

    # Presses and keys.

    def key(self, key: str) -> bool:
        replay, letter = self.replay, key.lower()
        at, last = replay.at, replay.last
        to = {"ArrowLeft": at - 1, "ArrowRight": at + 1, "Home": 0, "End": last}
        if key == "?" or (key == "Escape" and replay.keys_open):
            replay.keys_open = not replay.keys_open
            self.page.focus("keys" if replay.keys_open else "", True)
        elif key in to:
            self._go(to[key])
        elif letter in _HOTKEYS:
            self.act(_HOTKEYS[letter], "")
        elif letter in _HANDS:
            self.page.say(_aloud(replay.deal, _HANDS[letter]))
        elif letter == "f":
            self.page.say(piles_aloud(replay.deal.pile, len(replay.deal.stock)))
        elif key == "Escape" and replay.way_out == TO_GAME:
            self.page.close()
        else:
            return False
        return True

    def enter(self, name: str, value: str) -> None:
        if value:
            self._go(int(value.removeprefix("step-")))

    def act(self, action: str, value: str) -> None:
        replay, page, record = self.replay, self.page, self.record()
        origin = self._holder or self
        if action == "next" or action == "back":
            self._go(replay.at + (1 if action == "next" else -1))
        elif action == "go" or action == "show":
            self._go(int(value))
            if action == "show":
                page.focus("next:", True)
        elif action == "play" and replay.playing:
            self._stop()
        elif action == "play":
            self._play(0 if replay.at == replay.last else replay.at + 1)
        elif action == "review" or action == "story":
            replay.review(sharing.seat_named(value or "south") if action == "review" else None)
            self._stop()
            self.keep_address()
            page.focus("lead" if replay.grading else "next:", True)
        elif action == "voice" and replay.grading is not None:
            replay.ideas = 0 if replay.ideas else int(IDEAS.of(page.store.settings))
            if replay.deeper is not None and replay.seeking:
                replay.deeper.pause()
            replay.grading.speak_as(replay.ideas)
            self._seek(replay.grading)
            page.say(replay.grading.summary)
            self.keep_address()
        elif action == "retry" or action == "retry-step":
            navigation.open_screen(origin, "exercise.retry", record, int(value), replay.ideas)
            self._leave_by(f"{action}:{value}")
        elif action == "replay":
            seat = sharing.seat_named(value)
            if seat is not None:
                navigation.open_screen(origin, "table.practice", record, 0, seat)
                self._leave_by(f"{action}:{value}")
        elif action == "copy-link":
            replay.clipboard.copy(page, say("board-link"), page.link(self.fragment()))
        elif action == "copy-embed":
            code = sharing.embed_code(page.script, replay.link, replay.place)
            replay.clipboard.copy(page, say("replay-embed-code"), code)
        elif action == "download":
            page.download(sharing.file_name(record), write_record(record))
        elif replay.deeper is not None:
            self._stop()
            replay.deeper.act(page, action)

    def _leave_by(self, button: str) -> None:
        self.page.focus("", True)  # the button may have been far below the cards
        self._left_by = button

    # Stepping.

    def _go(self, step: int) -> None:
        self._stop()
        self._show(step)

    def _show(self, number: int) -> None:
        replay, grading = self.replay, self.replay.grading
        if not 0 <= number <= replay.last:
            return
        if replay.deeper is not None and number != replay.at:
            replay.deeper.pause()
        replay.at, replay.seeking = number, False
        replay.clipboard.clear()
        self.keep_address()
        step, made = replay.step, replay.decision
        text = f"{verdict(made)}. {grading.remark(made).text}" if made and grading else step.text
        self.page.say(
            say(
                "replay-step-aloud",
                {"headline": step.headline.rstrip("."), "text": text, "note": step.note},
            ).strip()
        )

    def _play(self, number: int) -> None:
        self._show(number)
        self.replay.playing = number < self.replay.last
        if self.replay.playing:
            self.page.later(reading_time(self.replay.step), lambda: self._play(number + 1))

    def _stop(self) -> None:
        self.page.cancel_timers()
        self.wake()
