"""Dates as they are shown."""

from ginrummy.language import say


def short_date(stored: str, this_year: int) -> str:
    """`2027-01-15` as `15 Jan`, with its year unless that is `this_year`."""
    year, month, day = [int(part) for part in stored.split("-")]
    if year == this_year:
        return say("date-this-year", {"day": day, "month": month})
    return say("date-with-year", {"day": day, "month": month, "year": year})
