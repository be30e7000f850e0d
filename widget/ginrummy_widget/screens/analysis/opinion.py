"""All that the coach makes of one decision. It is this screen's only use of the coach."""

from ginrummy.bots.expert import belief, reading_of, score_matters
from ginrummy.bots.expert.sampling import HandSampler
from ginrummy.coach import FULL, Advice
from ginrummy.knowledge.hidden import deal_hidden
from ginrummy.playouts import SWAPS, WARM_UP
from ginrummy.record import Record
from ginrummy.rng import Rng
from ginrummy.tutor import Tutor
from ginrummy_widget.deeper import Deeper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ginrummy_widget.page import Page

__all__ = ["Advice", "Opinion"]


class Opinion:
    """Make it once `advice.work()` is done, so that it holds nothing up."""

    def __init__(self, advice: Advice) -> None:
        tutor, view = Tutor(FULL), advice.view
        self.view = view
        self.hint = tutor.hint(advice)
        self.move = self.hint.move or advice.best.move
        self.compared = tutor.compare(advice)
        self.close = [one for one in advice.options if tutor.judge(advice, one.move).close_call]
        self.to_the_score = score_matters(view)
        self.odds = belief(view)
        self.deeper = Deeper(advice, named=self.move)

    def deal_the_rest(self, page: "Page", then: "Callable[[Record], object]") -> None:
        """Gives the opponent a hand that fits their play: a random one is too weak late on."""
        hands = HandSampler(reading_of(self.view), Rng(page.random_below(65536), 0))
        walks = list(range(WARM_UP))

        def step() -> bool:
            hands.walk(SWAPS)
            return walks.pop() > 0

        page.in_slices(
            step, lambda: then(Record(deal_hidden(self.view, page.random_below, hands.hand())))
        )
