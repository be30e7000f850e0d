"""The rules of Gin Rummy, its players and its coach, in Python that also runs in Brython.

The public names come from `ginrummy.api`. It is imported when one is first used, so that importing
any other module, as the page does, costs nothing more.
"""

# ruff: noqa: F403, F405
__all__ = [
    "NORTH",
    "SOUTH",
    "STANDARD",
    "BarePosition",
    "Deal",
    "Game",
    "GinError",
    "IllegalError",
    "MalformedError",
    "Move",
    "Record",
    "Result",
    "Rules",
    "View",
    "advise",
    "codes",
    "deadwood",
    "hint",
    "new_deal",
    "player",
    "read_card",
    "read_cards",
    "read_link",
    "read_record",
    "read_records",
    "read_rules",
    "shuffled_deck",
    "write_link",
    "write_record",
    "write_records",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy.api import *
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'ginrummy' has no attribute {name!r}")
        return getattr(__import__("ginrummy.api").api, name)
