from ginrummy.cards import CARD
from ginrummy.coach import Advice, learner
from ginrummy.deal import Deal
from ginrummy.tutor import Tutor
from ginrummy_widget.screens.table import guided
from ginrummy_widget.screens.table.play import lone_play
from ginrummy_widget.screens.table.seats import against_computer


def test_the_learners_coach_hints_every_move_that_the_guided_deal_asks_for():
    deal, guide = Deal([CARD[code] for code in guided._DECK.split()]), guided.Guide()
    while deal.result is None:
        view = deal.view()
        if view.seat:
            deal.play(guided.go_easy(view))
            continue
        play = lone_play(deal, against_computer(0))
        asked, advice, tutor = guide.asked(play), Advice(view), Tutor(learner())
        assert tutor.hint(advice).move.same_choice(asked)
        assert not tutor.judge(advice, asked).faulted
        deal.play(asked)
    assert (deal.moves[-1].kind, deal.result.winner) == ("knock", 0)
