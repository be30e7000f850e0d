"""A deal as one seat knows it, with no need to invent the other hand.

`one_sided` follows the moves that were seen; `position` starts from the cards on the table alone;
`hidden` deals the unknown cards in a way that fits a view, to play on.
"""
