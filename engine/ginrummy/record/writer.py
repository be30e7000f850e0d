"""Writes records as `.gin` text, in the one plain form."""

from ginrummy.cards import CODE, codes
from ginrummy.moves import BOTH, SEATS
from ginrummy.record.model import VERSION, Record


def write_record(record: Record) -> str:
    deal, notes = record.deal, record.notes
    lines = [f"Gin record {VERSION}"]
    if record.title:
        lines.append("Title: " + record.title)
    if str(deal.rules) != "standard":
        lines.append(f"Rules: {deal.rules}")
    if deal.score != [0, 0]:
        lines.append(f"Score: {deal.score[0]}-{deal.score[1]}")
    lines.append("Dealer: " + SEATS[deal.dealer])
    lines += [f"{SEATS[seat]}: {codes(deal.dealt[seat])}" for seat in BOTH if seat != deal.hidden]
    if deal.first_upcard is not None:
        lines.append("Upcard: " + CODE[deal.first_upcard])
    if record.stock_known:
        lines.append("Stock: " + codes(deal.deck[21:]))
    if 0 in notes:
        lines.append("# " + notes[0])
    if deal.moves:
        lines.append("")
    for number, move in enumerate(deal.moves, 1):
        line = SEATS[move.seat] + " " + str(move)
        lines.append(f"{line.ljust(19)} # {notes[number]}" if number in notes else line)
        if move.shown and deal.hidden is not None:
            lines.append(f"{SEATS[deal.hidden]} shows {codes(move.shown)}")
    return "\n".join(lines) + "\n"


def write_records(records: list[Record]) -> str:
    """A game's file: its deals, one after another."""
    return "\n".join([write_record(record) for record in records])
