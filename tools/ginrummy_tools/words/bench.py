"""What `bench` says."""

HELP = "measure how fast the site loads and answers"
WRITE = "also put the table in this page"
BESIDE = "also measure another built site, in turn with this one"
ROWS = "measure only these: %(choices)s"
MEASURING = "Measuring"

COLUMNS = ["What", "Measured", "Other build", "Ratio"]
COLD = "Cold load to the first click, against an empty Brython page with Material's script"
COLD_BARE = "The same, against that page without Material's script"
SIZE = "What the table needs to start, gzipped"
SLOW_COLD = "Load to the first click at 4× CPU throttling and 1.6 Mbit/s, cold"
SLOW_WARM = "The same, warm"
DRAWN = "Click to the whole table drawn at 4× throttling, median"
HINT = "Click to a finished hint at 4× throttling, median"
DROPPED = "Frames dropped in a drag at 4× throttling"
REVIEW = "Click to a finished review of a deal, median"


def against(ours: float, other: float) -> str:
    return f"{ours:.0f} ms against {other:.0f} ms"


def whole_page(kilobytes: float) -> str:
    return f"the whole home page {kilobytes:.0f} KB"


def out_of(count: int) -> str:
    return f"of {count}"


def spread(count: int, longest: float) -> str:
    return f"of {count}, longest {longest:.0f} ms"


def machine(cores: int, processor: str, system: str, browser: str) -> str:
    return (
        f"Measured on {cores} cores of {processor}, with {system} and headless Chromium {browser}."
    )


def no_marks(page: str) -> str:
    return f"{page} needs a line <!-- bench --> and then a line <!-- /bench -->"


def not_a_build(path: str) -> str:
    return f"{path} is not a built site: write one with ginrummy build --out"


def not_installed(package: str | None) -> str:
    return f'{package} is not installed: pip install ".[dev]" adds it'


def never_ready(url: str) -> str:
    return f"{url} did not become ready"
