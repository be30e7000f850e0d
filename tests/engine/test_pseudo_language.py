"""In another language the engine says no English, and writes and reads the same formats."""

import pytest

from ginrummy.coach import FULL, Advice, learner
from ginrummy.errors import GinError
from ginrummy.knowledge.one_sided import seen_from
from ginrummy.knowledge.position import BarePosition
from ginrummy.narration import Story
from ginrummy.record import Record, read_record, write_record
from ginrummy.record.link import read_link, write_link
from ginrummy.review import Review
from ginrummy.rules import read_rules
from ginrummy.tutor import Tutor
from ginrummy.typed import read_cards
from ginrummy.words.moves import move_name
from ginrummy.words.players import Player, seated
from ginrummy.words.review import verdict
from support.cards import CASES
from support.coached import played
from support.pseudo import english_in, plain, speaking_pseudo


def assert_translated(say_all, allowed=()):
    """The same sentences in both languages, and none of the second from outside the catalogue."""
    english = say_all()
    with speaking_pseudo():
        changed = say_all()
    assert english and [plain(text) for text in changed] == english
    assert english_in(" ".join(changed), allowed) == []


@pytest.mark.parametrize("seed", [0, 5])
def test_hints_tips_and_news(seed):
    deal = played(seed)
    turns = [
        (Advice(deal.rewound(at).view()) if move.seat == 0 else deal.rewound(at + 1).view(0), move)
        for at, move in enumerate(deal.moves)
    ]

    def say_all():
        remarks, labels = [], []
        for tutor in (Tutor(FULL), Tutor(learner())):
            for seen, move in turns:
                if move.seat == 1:
                    remarks.append(tutor.news(seen, move))
                    continue
                decision = tutor.judge(seen, move)
                remarks += [tutor.hint(seen), tutor.tip(decision), tutor.solution(seen)]
                labels += [verdict(decision), move_name(move), tutor.reason(seen.options[-1])]
        return labels + [text for one in remarks if one for text in (one.text, *one.why)]

    assert_translated(say_all)


def test_narration_and_review_with_a_name_that_stays_as_it_was_typed():
    record = read_record((CASES / "undercut.gin").read_text("utf-8"))
    players = seated(0, other=Player("Ann"))
    records = [record, Record(seen_from(record.deal, 0)), Record(record.deal.rewound(5))]
    review = Review(Record(played(1)), players=players).finish()

    def say_all():
        steps = [step for one in records for step in Story(one, players).steps]
        told = [text for step in steps for text in (step.headline, step.moment, step.text)]
        explained = [review.explain(made).text for made in review.decisions]
        assert "Ann" in told[0]
        return [*told, *explained, review.summary(0), review.summary(1)]

    assert_translated(say_all, ["Ann"])


def test_errors_and_assumptions():
    text = (CASES / "undercut.gin").read_text("utf-8")
    hand = read_cards("AS 2S 3S 7H 7D 7C 9D TD KC QH")
    mistakes = [
        lambda: read_cards("kings"),
        lambda: read_rules("target=0"),
        lambda: read_record(text.replace("South discard", "North discard", 1)),
        lambda: read_link("deal=1"),
        lambda: BarePosition(hand, hand[0]),
    ]
    kinds = []

    def say_all():
        said = [str(one) for one in BarePosition(hand, 0, read_cards("5H 6H"), stock=20).assumed]
        for mistake in mistakes:
            with pytest.raises(GinError) as raised:
                mistake()
            said.append(str(raised.value))
            kinds.append(raised.value.kind)
        return said

    assert_translated(say_all, ["target"])  # a rule's name is typed in English
    assert kinds[: len(mistakes)] == kinds[len(mistakes) :]


def test_records_links_and_readers_do_not_change():
    files = sorted((CASES / "records").glob("*.gin"))

    def formats():
        records = [read_record(path.read_text("utf-8")) for path in files]
        links = [write_link(record) for record in records]
        return [
            [write_record(record) for record in records],
            [links, [write_record(read_link(link)[0]) for link in links]],
            [read_cards("ace of spades, four sixes, 7 hearts"), str(read_rules("gin only"))],
        ]

    english = formats()
    with speaking_pseudo():
        assert formats() == english
