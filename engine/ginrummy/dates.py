"""Calendar arithmetic, since the page has no `datetime`."""


def day_number(year: int, month: int, day: int) -> int:
    """Counts the days from long ago, so that dates can be subtracted. `month` is from 1 to 12.

    It seeds the daily deal and picks the daily puzzle, so the count itself must never change.
    """
    if month < 3:  # with March first, the leap day comes last
        year = year - 1
        month = month + 12
    leap_days = year // 4 - year // 100 + year // 400
    return 365 * year + leap_days + (153 * (month - 3) + 2) // 5 + day
