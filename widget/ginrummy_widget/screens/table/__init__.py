"""The playing table.

`element.py`, `practice.py`, `guided.py` and `contest.py` are the ways in. Each gives the table its
players (`seats.py`) and its options (`options.py`). `state.py` and `play.py` hold what it shows,
`markup/` draws that, and `screen.py` passes what the player does to the parts in `actions/`.
"""
