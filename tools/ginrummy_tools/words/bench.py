"""What `bench` says."""

HELP = "measure how fast the site builds, loads and answers"
WRITE = "also put the table in this page"
BESIDE = "also measure an earlier build, given as its built site or its checkout"
ROWS = "measure only these: %(choices)s"
MEASURING = "Measuring"
SOLVERS_DISAGREE = "the solvers being timed disagree on the deadwood"

COLUMNS = ["What", "Measured", "Earlier build", "Ratio"]
FIRST_BUILD = "Whole site build, the first time"
NEXT_BUILD = "The same, with the cache full"
COLD = "Home page, cold, to the first handled click, against an empty Brython page"
SIZE = "What the table needs to start, gzipped"
SLOW_COLD = "Home page to the first handled click at 4× CPU throttling and 1.6 Mbit/s, cold"
SLOW_WARM = "The same, warm"
SHIFT = "Layout shift, worst of those loads"
EXERCISE = "The Rules page's first exercise, as throttled, from the first tap until it is ready"
TAPS_LOST = "Taps lost meanwhile, of three"
EXERCISE_SHIFT = "Layout shift meanwhile"
QUIET = "Pages with no live widget that fetch Brython"
DROPPED = "Frames dropped during a drag at 4× throttling"
REPAINT_95 = "The same, 95th percentile"
DRAWN = "Click to the whole table drawn again in those deals, median"
HINT = "Click to a finished hint in those deals, median"
REVIEW = "Reviewing a deal, median"
REVIEW_GAP = "Longest gap between frames in those reviews"
IN_CPYTHON = "Deadwood in CPython against OpenSpiel's C++ called from Python"
IN_BRYTHON = "Deadwood in Brython, random 11-card hands as lists of cards"
MORE_DEALS = "Build time of one more deal, near ten times the sample deals against near one"
HEAP = "Heap after 100 deals, against after 25"
NODES = "DOM nodes, the same"


def repaint(least: int, most: int) -> str:
    apart = f"{least} to {most}" if least < most else least
    return f"Click to repaint at 4× throttling, clicks {apart} ms apart, median"


def against(ours: object, other: object) -> str:
    return f"{ours} against {other}"


def with_the_theme(kilobytes: float) -> str:
    return f"{kilobytes:.0f} KB with the theme"


def out_of(count: int) -> str:
    return f"of {count}"


def clicks(count: int) -> str:
    return f"{count} clicks"


def longest(milliseconds: float) -> str:
    return f"longest {milliseconds:.0f} ms"


def first_review(milliseconds: float) -> str:
    return f"the first, which fetches its code, {milliseconds:.0f} ms"


def from_masks(rate: float) -> str:
    return f"{rate:,.0f}/s from suit masks"


def deals_built(count: int, seconds: float) -> str:
    return f"{count} deals {seconds:.1f} s"


def machine(cores: int, processor: str, system: str, browser: str) -> str:
    return (
        f"Measured on {cores} cores of {processor}, with {system} and headless Chromium {browser}."
    )


def no_marks(page: str) -> str:
    return f"{page} needs a line <!-- bench --> and then a line <!-- /bench -->"


def not_a_build(path: str) -> str:
    return f"{path} is neither a built site nor a checkout of this project"


def not_installed(package: str | None) -> str:
    return f'{package} is not installed: pip install ".[dev]" adds it'


def does_not_build(errors: str) -> str:
    return f"the site does not build: {errors}"


def never_ready(url: str) -> str:
    return f"{url} did not become ready"
