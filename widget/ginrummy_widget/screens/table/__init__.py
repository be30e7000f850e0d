"""The playing table.

`state.py` and `play.py` hold what it shows, `markup/` draws that, and `screen.py` passes what the
player does to the parts in `actions/`. `element.py` has the ways in.
"""
