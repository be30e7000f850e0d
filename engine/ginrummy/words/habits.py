"""The title of each habit, as on the Common mistakes page."""

TITLES = {
    "waiting-for-gin": "Waiting for gin at the wrong time",
    "late-knock": "Knocking when waiting pays",
    "high-strays": "Keeping high strays",
    "loose-takes": "Taking cards that do not fit",
    "feeding": "Feeding the opponent",
    "missed-takes": "Leaving a card that helps",
    "breaking-up": "Breaking up your best chances",
}
