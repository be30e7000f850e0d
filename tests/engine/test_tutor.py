"""What the coach says, in the order that a player hears it."""

import random
import re

import pytest

from ginrummy.bots import player
from ginrummy.cards import CARD, DECK, label
from ginrummy.coach import FULL, Advice, advise, learner
from ginrummy.coach.facts import Fact
from ginrummy.deal import Deal
from ginrummy.ideas import decide, find
from ginrummy.language import say
from ginrummy.moves import Move
from ginrummy.rules import read_rules
from ginrummy.tutor import Tutor
from ginrummy.words.ideas import idea_name
from ginrummy.words.phrasing import Speaker, whole, whole_cost
from ginrummy.words.players import COMPUTER, YOU, Player
from ginrummy.words.reasons import clause
from support.coached import NORTH, advised, drawn, last_offer, played, set_up

VOICES = [learner(), learner(7), FULL]


def heard(seed, voice):
    """South's hints and tips and the news, each with its kind, its advice and when it came."""
    tutor, replay = Tutor(voice), played(seed).rewound(0)
    for advice, move in advised(seed):
        now = len(replay.moves)
        replay.play(move)
        if move.seat == 0:
            found = [("hint", tutor.hint(advice)), ("tip", tutor.tip(tutor.judge(advice, move)))]
        else:
            found = [("news", tutor.news(replay.view(0), move))]
        yield from [(kind, remark, advice, now) for kind, remark in found if remark]


def check_sentence(text):
    assert (text[0].isupper() or text[0].isdigit()) and text.endswith("."), text
    assert not re.search(r"[][{}]|None|  |\d\.\d|\b1 (leftover )?points|\. [a-z]", text), text
    assert not re.search(r"deadwood|meld|stock|upcard", text), text


@pytest.mark.parametrize("voice", VOICES)
def test_hints_are_short_and_whole_and_name_their_card(voice):
    lengths = []
    for seed in range(8):
        for kind, remark, _, _ in heard(seed, voice):
            for text in [remark.text, *remark.why]:
                check_sentence(text)
            if kind == "hint":
                lengths.append(len(remark.text.split()))
                assert all(label(card) in remark.text for card in remark.marks)
    assert (
        sorted(lengths)[len(lengths) // 2] <= 20
        and sum(n > 40 for n in lengths) <= len(lengths) / 20
    )


@pytest.mark.parametrize("voice", VOICES)
def test_no_sentence_is_heard_on_two_turns_running(voice):
    for seed in range(8):
        last = {}
        for _, remark, _, now in heard(seed, voice):
            for sentence in re.split(r"(?<=\.) ", " ".join([remark.text, *remark.why])):
                assert now - last.get(sentence, -9) > 5, sentence
                last[sentence] = now


def test_every_move_has_a_reason_from_the_hand():
    for seed in range(8):
        for advice, _ in advised(seed):
            tutor = Tutor()
            for option, reason in tutor.compare(advice):
                check_sentence(reason)
                decision = tutor.judge(advice, option.move)
                text = tutor.explain(decision).text
                check_sentence(text)
                check_sentence(tutor.against(decision).text)
                if decision.faulted:
                    assert re.search(
                        rf"about {whole_cost(option.cost)} points?\b.*: \w+ \w+", text
                    ), text


def test_the_learners_hint_is_the_move_of_the_ideas_reached_with_its_rule_first_and_once():
    for seed in (0, 3):  # at scores where no knock is a sure win
        taught = []
        for kind, remark, advice, _ in heard(seed, learner()):
            if kind == "hint":
                assert remark.move == decide(advice.view, 3).move
                assert not re.search("best|exception", " ".join([remark.text, *remark.why]))
            if remark.idea and not remark.invitation:
                assert find(remark.idea).number <= 3
                in_full = remark.text.lower().startswith(
                    "the rule: " + say(f"idea-rule-{remark.idea}").lower()
                )
                assert in_full == (remark.idea not in taught)
                taught.append(remark.idea)
        assert len(set(taught)) >= 2


def test_the_full_hint_keeps_to_the_lessons_unless_sure_and_is_never_faulted():
    exceptions = 0
    for seed in range(8):
        for advice, _ in advised(seed):
            hint, usual = Tutor().hint(advice), advice.by_ideas
            assert hint.move == (advice.best if usual.faulted else usual).move
            assert not Tutor().judge(advice, hint.move).faulted
            assert hint.text.startswith("This hand is an exception") == usual.faulted
            assert not hint.idea or idea_name(hint.idea).lower() in hint.text
            exceptions += usual.faulted
    assert exceptions


def test_a_later_idea_is_offered_once_a_deal_and_is_no_fault():
    offers = [
        [remark for _, remark, _, _ in heard(seed, learner()) if remark.invitation]
        for seed in range(8)
    ]
    assert max(map(len, offers)) == 1
    for remark in sum(offers, []):
        assert find(remark.idea).number > 3 and idea_name(remark.idea) in remark.text


def test_the_hint_says_when_the_card_that_the_table_names_is_worth_keeping():
    advice = advise(drawn("3S 4S 5S 7C 7D 7H KC KS AD 2H", "9C"))
    for voice in (learner(), FULL):
        hint = Tutor(voice).hint(advice)
        assert hint.move.card == CARD["9C"] and "Keep the K♣: " in hint.text


def test_asking_twice_gives_the_same_hint():
    tutor, view = Tutor(learner()), drawn("3S 4S 5S 7C 7D 7H KC KS AD 2H", "9C")
    assert tutor.hint(advise(view)).text == tutor.hint(advise(view)).text


def test_a_hint_owns_up_to_a_warning_and_to_a_change_of_mind():
    south = "3S 4S 5S 7C 7D KC KS AD 2H 8H"
    moves = "South pass, North take, North discard 2C, South draw 3D, South discard 8H"
    deal = set_up(south, NORTH, "TH", moves + ", North draw KD, North discard KD").deal
    tutor = Tutor(learner())
    news = tutor.news(deal.rewound(2).view(0), deal.moves[1]).text
    assert "took the 10♥" in news and "Your 8♥" in news
    assert tutor.news(deal.rewound(1).view(0), deal.moves[0]) is None
    hint = tutor.hint(advise(deal.rewound(4).view()))
    assert hint.move.card == CARD["8H"] and "close to the 10♥" in hint.text
    tutor = Tutor(learner())
    assert "Keep the K♣" in tutor.hint(advise(deal.rewound(4).view())).text
    later = set_up(
        south, NORTH, "TH", moves + ", North draw KD, North discard KD, South draw 2D"
    ).deal
    assert tutor.hint(advise(later.view())).text.startswith("Now let the K")


def test_a_wrong_answer_is_explained_without_the_right_one():
    advice = advise(drawn("3S 4S 5S 7C 7D 7H KC KS AD 2H", "9C"))
    tutor = Tutor(learner())
    text = tutor.against(tutor.judge(advice, Move(0, "discard", CARD["KS"]))).text
    assert "live pair with the K♣" in text and "9♣" not in text


@pytest.mark.parametrize(
    "rules, upcard, words",
    [
        ("standard", "AC", "25"),
        ("classic", "AC", "20"),
        ("standard spades-double=yes", "9S", "50"),
        ("straight gin=40", "AC", "40"),
    ],
)
def test_the_hint_speaks_of_the_bonus_in_force(rules, upcard, words):
    advice = advise(drawn("3S 4S 2S AS 7C 7D 7H KC KD KH", "QS", f"Rules: {rules}", upcard))
    text = Tutor().hint(advice).text
    assert text.startswith("Knock with the Q♠ for gin") and words in text


def test_big_gin_is_advised_and_missing_it_is_a_slip():
    advice, tutor = advise(drawn("3S 4S 2S AS 7C 7D 7H KC KD KH", "KS", "Rules: big-gin")), Tutor()
    assert re.match("Declare Big Gin.*31", tutor.hint(advice).text)
    assert "Big Gin" in tutor.tip(tutor.judge(advice, Move(0, "knock", CARD["KS"]))).text


def said_in(deal, at):
    advice, said = Advice(deal.rewound(at).view()), []
    for tutor in (Tutor(), Tutor(learner())):
        remarks = [tutor.hint(advice)]
        remarks += [tutor.explain(tutor.judge(advice, one.move)) for one in advice.options]
        said += [text for remark in remarks for text in [remark.text, *remark.why]]
    said += [why for _, why in Tutor().compare(advice)]
    for text in said:
        check_sentence(text)
    return " ".join(said)


def test_the_last_discard_is_not_called_the_end_where_it_may_be_taken():
    for seed in range(3):
        deal = last_offer(seed)
        said = " ".join(said_in(deal, at) for at in range(len(deal.moves))[-3:])
        assert "no score" not in said and "knock" in said


def test_eleven_cards_and_a_tie_that_is_no_undercut():
    rules = read_rules("eleven-cards=yes tie-undercuts=no")
    deal = Deal(random.Random(0).sample(DECK, 52), rules=rules)
    while deal.result is None:
        deal.play(player("beginner")(deal.view()))
    assert "Discard" in said_in(deal, 0)
    assert "has fewer leftover points than the knocker" in said_in(deal, len(deal.moves) - 1)


def test_grammar_follows_the_person_and_not_the_name():
    fact = Fact("top-leftover", card=12, value=10)
    for speaker, said in [
        (Speaker(), "you have no strays, and the K♣ is your highest"),
        (Speaker(COMPUTER, YOU, True), "the computer had no strays, and the K♣ was the computer's"),
        (Speaker(Player("You")), "You has no strays, and the K♣ is You's highest"),
        (Speaker(Player("Ann", "you")), "you have no strays"),
    ]:
        assert clause(fact, speaker).startswith(said)
    assert [whole(x) for x in (2.5, 3.5, -2.5, -0.2, 0.49)] == [3, 4, -3, 0, 0]
