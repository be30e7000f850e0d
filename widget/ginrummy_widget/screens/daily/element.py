"""`<gin-daily>`: today's deal or, where the page's address holds one, a friend's challenge."""

from ginrummy.deal import Deal
from ginrummy.errors import GinError
from ginrummy.moves import SOUTH
from ginrummy.record import Record
from ginrummy.record.challenge import read_challenge, write_challenge
from ginrummy.record.link import read_link
from ginrummy.words.players import seated
from ginrummy_widget.fragment import fields
from ginrummy_widget.navigation import load, open_screen
from ginrummy_widget.screen import Screen
from ginrummy_widget.screens.daily.begun import begun, keep
from ginrummy_widget.screens.daily.markup import contest_markup
from ginrummy_widget.screens.daily.state import DAILY_LEVEL, Contest, daily_deal, gain, streak_of
from ginrummy_widget.storage.history import Book, History
from ginrummy_widget.storage.history_lines import DAILY, date_of, deal_line
from ginrummy_widget.storage.progress import deal_counts
from ginrummy_widget.storage.settings import FULL_VOICE, IDEAS, VOICE, YES
from ginrummy_widget.words import daily as words
from ginrummy_widget.words.remembering import KEPT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ginrummy_widget.page import Page

JUDGING = "ginrummy_widget.screens.daily.judging"  # fetched apart, as it brings the coach
_TABLE = "ginrummy_widget.screens.table.contest"


def make_screen(page: "Page") -> "Daily":
    return Daily(page)


class Daily(Screen):
    def __init__(self, page: "Page") -> None:
        super().__init__(page)
        self.history = History(page.memory)
        self.history.store()
        self.fragment = page.fragment()
        self._judging: Iterator[bool] | None = None
        self._left_by: str | None = None  # the button that opened the screen above
        self._at_once = False
        date = date_of(page.today())
        self.contest = Contest(daily_deal(date), DAILY_LEVEL, date, page.site)
        if "challenge" in fields(self.fragment):
            try:
                record, level = read_challenge(self.fragment)
                self.contest, self._at_once = Contest(record.deal, level, "", page.site), True
            except GinError as error:
                self.contest.problem = words.bad_challenge(str(error))
        self._recall()

    def markup(self) -> str:
        return contest_markup(self.contest, self.history.problem())

    def record(self) -> Record | None:
        return Record(self.contest.mine) if self.contest.mine else None

    def wake(self) -> None:
        if self._left_by is not None:
            self.page.focus(self._left_by, True)
            if self._left_by == "result":  # the table was taller, so this may be out of sight
                self.page.reveal("result")
            self._left_by = None
        if self._at_once:
            self._at_once = False
            self.page.later(0, lambda: load(self.page, _TABLE, self._play))
        elif self.contest.mine is not None and not self.contest.judged:
            load(self.page, JUDGING, self._judge)

    def address_changed(self) -> None:
        """A link to a heading of the page leaves the deal alone."""
        fragment = self.page.fragment()
        if fragment != self.fragment and "challenge" in fields(fragment):
            self.page.restart()

    def storage_changed(self) -> None:
        if self.page.is_showing(self) and self.contest.mine is None:
            self._recall()
            self.wake()

    def _recall(self) -> None:
        """Takes up today's deal, if it has been begun or played."""
        contest = self.contest
        if not contest.date:
            return
        contest.begun = begun(self.page.memory, contest.rival)
        book = self.history.read()
        contest.streak = streak_of(book.days, contest.date)
        todays = Book([line for line in book.deals if line.startswith(contest.date)])
        for past in todays.past_deals():
            if past.game == DAILY and contest.mine is None:
                try:
                    contest.mine = read_link(past.link)[0].deal
                except GinError:
                    continue

    def _play(self) -> None:
        contest = self.contest
        title = words.DAILY_TITLE if contest.date else words.CHALLENGE_TITLE
        deal, self._left_by = contest.begun or contest.rival.rewound(0), "result"
        open_screen(self, "table.contest", deal, contest.level, title, words.ONWARD, self._moved)
        self.page.reveal("actions")  # the table is as tall as the screen, and starts part way down

    def _moved(self, deal: Deal) -> None:
        memory = self.page.memory
        kept = bool(self.contest.date) and keep(memory, deal)
        memory.risk(self.page.place(), deal.result is None and not kept)
        if deal.result is not None:
            self._ended(deal)

    def _ended(self, deal: Deal) -> None:
        """Only the day's first try counts, even if another tab made it."""
        contest, memory = self.contest, self.page.memory
        self._recall()
        if contest.mine is not None:
            return
        contest.mine = deal
        if contest.date:
            line = deal_line(
                contest.date, self.page.random_below, DAILY, 1, contest.level, deal, {}
            )
            self.history.add(Book([line], days=[contest.date]))
            memory.count(deal_counts(deal, None, SOUTH))
            contest.offering = not memory.on
            self._recall()

    def _judge(self) -> None:
        from ginrummy_widget.screens.daily.judging import judged

        if self.page.is_showing(self):
            self._judging = steps = self._judging or judged(self.contest)
            self.page.in_slices(lambda: next(steps, False), self._announce)

    def _announce(self) -> None:
        contest = self.contest
        if contest.mine is not None:
            self.page.say(words.verdict(gain(contest.mine), gain(contest.rival), not contest.date))

    def act(self, action: str, value: str) -> None:
        contest, page, mine = self.contest, self.page, self.contest.mine
        contest.clipboard.clear()
        if action == "play":
            load(page, _TABLE, self._play)
        elif action == "daily":
            page.set_fragment("")
            page.restart()
        elif action == "offer":
            contest.offering = False
            if value == YES:
                page.memory.switch(True)
                page.say(self.history.problem() or KEPT)
        elif mine is None:
            return
        elif action == "copy-result":
            line = words.result_line(
                contest.date, gain(mine), gain(contest.rival), contest.lost[0], contest.streak
            )
            contest.clipboard.copy(page, words.RESULT, f"{line} {page.address()}")
        elif action == "challenge":
            link = f"{page.address()}#{write_challenge(Record(mine), contest.level)}"
            contest.clipboard.copy(page, words.CHALLENGE_LINK, link)
        elif action == "review":
            settings, self._left_by = page.memory.settings, "review:"
            ideas = 0 if VOICE.of(settings) == FULL_VOICE else int(IDEAS.of(settings))
            open_screen(self, "replay.review", Record(mine), seated(SOUTH), SOUTH, ideas)
        elif action == "watch":
            players, self._left_by = seated(SOUTH, words.rival(not contest.date)), "watch:"
            open_screen(self, "replay.steps", Record(contest.rival), players)
