"""Old names, until their callers have moved to `survey`."""

from ginrummy.coach.survey import Survey as Position
from ginrummy.coach.survey import gin_cards, meld_of, melding_cards

__all__ = ["Position", "gin_cards", "meld_of", "melding_cards"]
