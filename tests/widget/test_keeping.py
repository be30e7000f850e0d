import json

import pytest

from ginrummy_widget.storage.memory import GAME, HISTORY, PROGRESS, SETTINGS
from support.cards import CASES, undercut_until
from support.page import FakeStorage
from support.table import ENDINGS, make, play_deal, table

HOME = GAME + "/#0"


def remembering(storage=None, **more):
    page = table(storage=storage or FakeStorage(), **more)
    page.fill("remember", "yes")
    return page


def forget(page):
    page.fill("remember", "no")
    page.press("confirm", "Delete")


def reloaded(page, record=None):
    return table(record, storage=page.memory.storage, seed=99)


def other_tab(page):
    return table(storage=FakeStorage(page.memory.storage.shared), seed=98)


def log_of(page):
    return [entry.text for entry in page.screen.play.mine.log]


def stored(page):
    return json.loads(page.memory.storage.shared[PROGRESS])["counts"]


def test_nothing_is_stored_until_the_box_is_ticked_or_after_it_is_unticked():
    page = table()
    storage = page.memory.storage
    page.fill("level", "club")
    play_deal(page)
    page.press("fold", "progress")
    assert (storage.shared, storage.own) == ({}, {}) and "All time" not in page.text()
    for history in ([HISTORY], []):  # unticking deletes past deals for good
        page.fill("remember", "yes")
        assert sorted(storage.shared) == [HOME, *history, PROGRESS, SETTINGS]
        assert "Deals played 1 1" in page.text()
        page.fill("remember", "no")
        page.press("close")
        assert "Deals played 1 1" in page.text() and PROGRESS in storage.shared
        forget(page)
        assert (storage.shared, storage.own) == ({}, {})


def test_a_reload_at_any_moment_resumes_the_same_game():
    page = remembering(attributes={"coach": "on"}, seed=3)
    page.fill("level", "club")
    for _ in range(3):
        while True:
            play, again = page.screen.play, reloaded(page).screen
            assert (
                again.record() == page.screen.record() and again.table.settings["level"] == "club"
            )
            assert (again.play.game.score, again.play.game.dealer) == (
                play.game.score,
                play.game.dealer,
            )
            assert again.play.game.total(1).total == play.game.total(1).total
            if play.deal.result:
                break
            if play.my_turn:
                make(page, play.deal.view().legal_moves()[0])
            else:
                page.wait(1)
        page.screen.key("n")
    assert stored(page)["deals"] == 3


def test_two_tabs_add_up_and_keep_their_own_games():
    first = table()
    second = other_tab(first)
    first.fill("remember", "yes")
    second.screen.storage_changed()
    second.press("new-deal")
    for page in (first, second, first):
        page.press("new-deal")
    assert stored(first) == {"abandoned": 4}
    assert reloaded(second).screen.record() == second.screen.record() != first.screen.record()


def test_unticking_in_one_tab_stops_the_other():
    first = remembering()
    second = other_tab(first)
    forget(first)
    second.press("new-deal")
    second.fill("level", "expert")
    assert (second.memory.storage.shared, second.memory.storage.own) == ({}, {})
    assert "checked" not in second.tags(name="remember")[0]


def test_full_storage_says_so_and_catches_up_later():
    page = remembering()
    page.memory.storage.full = True
    page.press("new-deal")
    assert "blocked or full" in page.text()
    page.memory.storage.full = False
    page.press("new-deal")
    assert stored(page) == {"abandoned": 2} and "blocked or full" not in page.text()


def test_blocked_storage_says_so_when_the_box_is_ticked():
    storage = FakeStorage()
    storage.full = True
    page = remembering(storage)
    assert "blocked or full" in page.text() and "checked" not in page.tags(name="remember")[0]


@pytest.mark.parametrize("key", [PROGRESS, SETTINGS, HOME])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "damaged"),
        (lambda text: "[]", "damaged"),
        (
            lambda text: text.replace('"club"', "7").replace('"abandoned": 1', '"won": -1'),
            "damaged",
        ),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer version"),
    ],
)
def test_what_cannot_be_read_is_left_until_the_player_gives_it_up(key, spoil, cause):
    first = remembering()
    first.fill("level", "club")
    first.press("new-deal")
    shared = first.memory.storage.shared
    spoiled = shared[key] = spoil(shared[key])
    page = other_tab(first)
    assert cause in page.text()
    page.press("new-deal")
    page.fill("level", "expert")
    page.press("rescue")
    assert shared[key] == spoiled and spoiled in page.downloads[0][1]
    page.press("give-up")
    assert shared[key] == spoiled
    page.press("confirm", "Delete")
    assert shared[key] != spoiled and not other_tab(page).memory.unreadable


def test_a_newer_release_in_another_tab_is_not_written_over():
    page = remembering()
    shared = page.memory.storage.shared
    shared[HOME] = shared[PROGRESS] = '{"version": 2}'
    page.press("new-deal")
    assert shared[HOME] == shared[PROGRESS] == '{"version": 2}'


def test_reset_export_and_import():
    page = remembering()
    page.press("new-deal")
    page.press("fold", "progress")
    page.press("export")
    exported = page.downloads[0][1]
    page.press("new-deal")
    for answer, abandoned in [("Add to mine", 2), ("Replace mine", 1)]:
        page.fill("import", exported)
        page.press("confirm", answer)
        assert stored(page) == {"abandoned": abandoned}
        assert "Imported." in page.text() and page.said[-1].startswith("Imported.")
    page.memory.storage.full = True
    page.fill("import", exported)
    page.press("confirm", "Add to mine")
    assert "nothing was changed" in page.text()
    page.memory.storage.full = False
    page.fill("import", "<p>not progress</p>")
    assert "Nothing was changed" in page.text()
    page.press("close")
    page.press("reset")
    page.press("confirm", "Reset")
    assert stored(page) == page.memory.visit == {}


def test_a_game_waits_while_the_site_turns_to_another_page():
    page = table(undercut_until(4))
    page.press("card", "8H")
    page.wait()
    record, log = page.screen.record(), log_of(page)
    page.site += "rules/"
    page.screen.removed()
    page.restart()
    assert log_of(page) == log != [] and page.memory.storage.shared == {}
    assert page.screen.record() == record


def test_what_the_first_release_stored_still_opens():
    sample = json.loads((CASES / "stored-1.json").read_text("utf-8"))
    page = table(storage=FakeStorage({key: json.dumps(data) for key, data in sample.items()}))
    play = page.screen.play
    assert not page.memory.unreadable
    assert (play.game.score, play.game.total(0).deals_won, len(play.deal.moves)) == ([31, 12], 1, 4)
    assert (len(play.mine.locks), str(play.deal.rules)) == (1, "classic target=150")
    assert (page.screen.table.settings["level"], page.look) == ("club", "gin-four")
    assert page.memory.all_time() == sample[PROGRESS]["counts"]


def test_an_idle_tab_does_not_replace_the_game_being_played():
    idle = remembering()
    busy = other_tab(idle)
    busy.press("new-deal")
    reloaded(idle).screen.storage_changed()
    assert other_tab(idle).screen.record() == busy.screen.record()


def test_a_tab_that_is_out_of_date_says_so_and_neither_overwrites_nor_counts_again():
    record, card = ENDINGS["Knock: you score 11"]
    old = remembering(record=record)
    new = table(record, storage=FakeStorage(old.memory.storage.shared))
    new.press("knock")
    new.press("card", card)
    shared = dict(old.memory.storage.shared)
    old.press("tracker", "tracker")  # it has not even heard of the change
    assert "This tab is out of date" in old.text() and old.memory.storage.shared == shared
    old.press("close")
    assert old.screen.phase == "deal-over" and stored(old)["deals"] == 1
    old.press("next-deal")
    new.screen.storage_changed()
    assert "This tab is out of date" in new.text()
    assert reloaded(new, record).screen.record() == old.screen.record()


def test_only_one_of_two_tabs_makes_the_opponent_s_move():
    first = remembering()
    first.press("pass")
    second = other_tab(first)
    first.wait()
    second.wait()
    assert "out of date" in second.text() and "out of date" not in first.text()


@pytest.mark.parametrize("thought", [True, False], ids=["told", "still thinking"])
def test_the_log_survives_a_reload_and_a_mistake_counts_once(thought):
    page = remembering(record=undercut_until(4))
    page.press("card", "8H")
    if thought:
        page.wait()
    again = reloaded(page, undercut_until(4))
    again.wait()
    steady = table(undercut_until(4))
    steady.press("card", "8H")
    steady.wait()
    assert log_of(again) == log_of(steady) != [] and stored(again) == steady.memory.visit != {}


@pytest.mark.parametrize("answer", ["yes", "no", None])
def test_keeping_is_offered_once_after_the_first_finished_deal(answer):
    page = table(attributes={"coach": "off"})
    assert not page.tags(**{"data-action": "offer"})
    play_deal(page)
    assert page.tags(**{"data-action": "offer"}) and page.memory.storage.shared == {}
    if answer:
        page.press("offer", answer)
    assert (HOME in page.memory.storage.shared) == (answer == "yes")
    page.screen.key("n")
    play_deal(page)
    assert not page.tags(**{"data-action": "offer"})


def test_the_browser_asks_before_leaving_only_while_a_game_would_be_lost():
    page = table(undercut_until(4))
    storage = page.memory.storage
    assert not storage.warns
    page.press("card", "6H")
    assert storage.warns
    page.fill("remember", "yes")
    assert not storage.warns
    storage.full = True
    page.wait()
    assert storage.warns
    page.screen.removed()
    assert not storage.warns


def test_a_newer_release_takes_over_the_game_and_the_visit():
    old = table()
    old.fill("level", "club")
    old.press("new-deal")
    old.press("take")
    old.screen.park()
    new = table(seed=7)
    new.memory.take_over(old.memory.hand_over())
    new.restart()
    assert new.screen.record() == old.screen.record() and new.memory.visit == {"abandoned": 1}
    assert new.screen.table.settings["level"] == "club" and new.memory.storage.warns


def test_a_game_keeps_each_deal_s_record_and_its_hinted_moves():
    page = remembering()
    page.press("hint")
    page.wait()
    play_deal(page)
    finished = page.events[0][1]["record"]
    page.screen.key("n")
    (deal,) = reloaded(page).screen.play.earlier
    assert (deal.record, deal.hinted, deal.level) == (finished, [0], "beginner")
