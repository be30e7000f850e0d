"""What a study element shows until its code has loaded, at about its final size."""

_WHAT = {"gin-deal": "the deal", "gin-puzzle": "the puzzle", "gin-hand": "the hand checker"}


def study_placeholder(tag: str) -> str:
    return (
        f'<div class="gin"><div class="gin-felt gin-awaited gin-awaited-{tag[4:]}">'
        f'<p data-loading role="status">Loading {_WHAT[tag]}…</p></div></div>'
    )
