"""What the panels have in common."""


def panel(title: str, body: str, look: str = "") -> str:
    """Both are markup."""
    return (
        f'<section class="gin-panel gin-stack {look}"><h2 class="gin-title">{title}</h2>'
        f"{body}</section>"
    )


def working(what: str, done: int, total: int) -> str:
    return (
        f'<label class="gin-stack gin-small gin-working">{what}'
        f'<progress max="{2 * total + 1}" value="{2 * done + 1}"></progress></label>'
    )
