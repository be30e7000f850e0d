import json
import re

import pytest

from ginrummy.bots.club import club
from ginrummy.bots.expert import expert
from ginrummy.cards import codes
from ginrummy.errors import GinError
from ginrummy.moves import NORTH, SOUTH
from ginrummy.record import Record
from ginrummy.record.challenge import read_challenge, write_challenge
from ginrummy.record.link import read_link
from ginrummy.record.symbols import sealed
from ginrummy.review import Review
from ginrummy.words.cards import spoken
from ginrummy_widget.screens.daily.element import make_screen
from ginrummy_widget.screens.daily.state import daily_deal, gain, streak_of
from ginrummy_widget.words.games import signed
from support.cards import CASES
from support.history import DEAL, finished
from support.page import FakePage, FakeStorage
from support.table import ENDINGS, make, play_deal, table

LINK = write_challenge(Record(DEAL), "veteran")
FIRST_VERSION = json.loads((CASES / "challenge-1.json").read_text("utf-8"))


def played(page):
    page.wait()
    if page.tags(**{"data-action": "play"}):
        page.press("play")
    assert not [tag for tag in page.tags(**{"data-action": "hint"}) if "hidden" not in tag]
    play_deal(page)
    deal = page.screen.play.deal
    page.press("resume")
    page.wait(10**6)
    return deal


def test_a_date_gives_the_same_cards_in_every_release():
    assert (
        codes(daily_deal("2027-01-15").deck[:21])
        == "5H KC AH 8H 5D 4C JH TD 6H 6D 6C 7H 9C 6S AC 9D 3D 4D TH JC QS"
    )
    dates = [f"2027-{month:02d}-{day:02d}" for month in range(1, 13) for day in range(1, 29)]
    hands = [daily_deal(date).dealt[SOUTH] for date in dates]
    assert len({tuple(sorted(hand)) for hand in hands}) == len(dates)
    held = [sum(card in hand for hand in hands) for card in range(52)]
    assert min(held) > 40 and max(held) < 90  # 65 on average


def test_the_result_stands_beside_experts_and_copies_without_a_card():
    page = FakePage().start(make_screen)
    mine = played(page)
    experts = finished(daily_deal("2027-01-15"), expert, club)
    lost = round(Review(Record(mine), [SOUTH]).finish().lost(SOUTH))
    assert mine.deck == experts.deck
    assert f"You {signed(gain(mine))} Expert {signed(gain(experts))} Day streak 1" in page.text()
    page.press("copy-result")
    assert f"me {signed(gain(mine))}, Expert {signed(gain(experts))}, {lost} lost" in page.copied[0]
    assert not re.search(r"[♣♦♥♠#]|\b[2-9TJQKA][CDHS]\b|knock|undercut", page.copied[0])
    page.press("watch")
    assert page.screen.record() == Record(experts)
    page.press("resume")

    assert page.memory.storage.shared == {}
    page.press("offer", "yes")
    again = FakePage(storage=FakeStorage(page.memory.storage.shared)).start(make_screen)
    assert again.screen.contest.mine.moves == mine.moves and again.memory.all_time()["deals"] == 1
    again.today = lambda: [2027, 1, 16]
    again.restart()
    assert again.screen.contest.mine is None and again.screen.contest.streak == 1


def test_a_streak_runs_to_today_or_yesterday():
    days = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01", "damaged"]
    assert [streak_of(days, f"2027-01-0{day}") for day in (1, 2, 3)] == [3, 3, 0]


def test_a_challenge_opens_ready_to_play_with_the_other_hand_hidden():
    record, card = ENDINGS["Knock: you score 11"]
    first = table(record, {"level": "club"})
    first.press("knock")
    first.press("card", card)
    first.press("share")
    first.press("challenge")
    address, _, fragment = first.copied[0].partition("#")
    assert address == first.site + "daily/"
    with pytest.raises(GinError):
        read_link(fragment)

    friend, theirs = FakePage(fragment=fragment + ".").start(make_screen), first.screen.play.deal
    friend.wait()
    assert friend.screen.play.deal.deck == theirs.deck and friend.screen.play.deal.moves == []
    assert friend.screen.table.settings["level"] == "club"
    shown = [card for card in theirs.deck if spoken(card) in friend.screen.markup()]
    assert theirs.first_upcard in shown and not set(shown) & set(theirs.dealt[NORTH])
    mine = played(friend)
    assert "Your friend knocked and won 11 points." in friend.text()
    friend.press("challenge")
    assert read_challenge(friend.copied[0]) == (Record(mine), "club")


def test_a_challenge_of_the_first_version_opens():
    record, level = read_challenge(FIRST_VERSION)
    assert (level, record.deal.result.points) == ("veteran", 41)


def test_a_cut_or_changed_challenge_is_refused():
    changed = [LINK[:at] + "AB"[LINK[at] == "A"] + LINK[at + 1 :] for at in range(10, len(LINK))]
    unfinished = write_challenge(Record(DEAL.rewound(4)), "club")
    for link in [*changed, *[LINK[:at] for at in range(len(LINK))], unfinished, LINK + "A" * 5000]:
        with pytest.raises(GinError, match="cut short or was changed"):
            read_challenge(link)
    with pytest.raises(GinError, match="newer version"):
        read_challenge("challenge=" + sealed("2x"))
    page = FakePage(fragment=LINK[:-9]).start(make_screen)
    assert "cannot be opened" in page.text() and page.screen.contest.date == "2027-01-15"


def begun_daily(page):
    page.press("play")
    for _ in range(3):
        make(page, club(page.screen.play.deal.view()))
        page.wait()
    return page.screen.play.deal


def keeping(shared):
    page = FakePage(storage=FakeStorage(shared))
    page.memory.switch(True)
    return page.start(make_screen)


def test_a_kept_daily_deal_carries_on_after_a_reload_but_not_on_the_next_day():
    shared = {}
    first = keeping(shared)
    moves = begun_daily(first).moves
    assert not first.memory.storage.warns

    tomorrow = FakePage(storage=FakeStorage(dict(shared)))
    tomorrow.today = lambda: [2027, 1, 16]
    tomorrow.start(make_screen).press("play")
    assert tomorrow.screen.play.deal.moves == []

    again = keeping(shared)
    assert "Carry on" in again.text()
    again.press("play")
    assert again.screen.play.deal.moves == moves
    play_deal(again)
    assert "ginrummy.daily" not in shared


def test_with_nothing_kept_the_browser_asks_before_a_begun_deal_is_lost():
    page = FakePage().start(make_screen)
    begun_daily(page)
    assert page.memory.storage.warns and page.memory.storage.shared == {}
    play_deal(page)
    assert not page.memory.storage.warns


@pytest.mark.parametrize("link", [None, 7, "", "deal=1D0Ovhn"])
def test_a_damaged_daily_deal_is_named_and_left_alone(link):
    text = json.dumps({"format": "gin-daily", "version": 1, "link": link})
    shared = {"ginrummy.daily": text}
    page = keeping(shared)
    assert "Your stored daily deal" in page.text()
    begun_daily(page)
    assert shared["ginrummy.daily"] == text
