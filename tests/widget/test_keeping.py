import json

import pytest

from ginrummy_widget.storage.memory import GAME, PROGRESS, SETTINGS
from support.cards import CASES
from support.page import FakeStorage
from support.table import make, play_deal, table

HOME = GAME + "/#0"


def remembering(storage=None, **more):
    page = table(storage=storage or FakeStorage(), **more)
    page.fill("remember", "yes")
    return page


def reloaded(page):
    return table(storage=page.memory.storage, seed=99)


def other_tab(page):
    return table(storage=FakeStorage(page.memory.storage.shared), seed=98)


def stored(page):
    return json.loads(page.memory.storage.shared[PROGRESS])["counts"]


def test_nothing_is_stored_until_the_box_is_ticked_or_after_it_is_unticked():
    page = table()
    storage = page.memory.storage
    page.fill("level", "club")
    play_deal(page)
    page.press("fold", "progress")
    assert (storage.shared, storage.own) == ({}, {}) and "All time" not in page.text()
    for _ in range(2):
        page.fill("remember", "yes")
        assert sorted(storage.shared) == [HOME, PROGRESS, SETTINGS]
        assert "Deals played 1 1" in page.text()
        page.fill("remember", "no")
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
    first = remembering()
    second = other_tab(first)
    second.press("new-deal")
    for page in (first, second, first):
        page.press("new-deal")
    assert stored(first) == {"abandoned": 4}
    assert reloaded(second).screen.record() == second.screen.record() != first.screen.record()


def test_unticking_in_one_tab_stops_the_other():
    first = remembering()
    second = other_tab(first)
    first.fill("remember", "no")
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
    for answer, abandoned in [("Add to mine", 2), ("Replace mine", 1)]:
        page.fill("import", exported)
        page.press("confirm", answer)
        assert stored(page) == {"abandoned": abandoned}
    page.fill("import", "<p>not progress</p>")
    assert "Nothing was changed" in page.text()
    page.press("close")
    page.press("reset")
    page.press("confirm", "Reset")
    assert stored(page) == page.memory.visit == {}


def test_a_game_waits_while_the_site_turns_to_another_page():
    page = table()
    page.press("take")
    record = page.screen.record()
    page.site += "rules/"
    page.screen.removed()
    page.restart()
    assert page.screen.record() == record and page.memory.storage.shared == {}


def test_what_the_first_release_stored_still_opens():
    sample = json.loads((CASES / "stored-1.json").read_text("utf-8"))
    page = table(storage=FakeStorage({key: json.dumps(data) for key, data in sample.items()}))
    play = page.screen.play
    assert not page.memory.unreadable
    assert (play.game.score, play.game.total(0).deals_won, len(play.deal.moves)) == ([31, 12], 1, 4)
    assert (len(play.locks), str(play.deal.rules)) == (1, "classic target=150")
    assert (page.screen.table.settings["level"], page.look) == ("club", "gin-four")
    assert page.memory.all_time() == sample[PROGRESS]["counts"]


def test_an_idle_tab_does_not_replace_the_game_being_played():
    idle = remembering()
    busy = other_tab(idle)
    busy.press("new-deal")
    reloaded(idle).screen.storage_changed()
    assert other_tab(idle).screen.record() == busy.screen.record()
