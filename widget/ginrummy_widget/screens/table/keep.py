"""The controls for progress: remembering, resetting, exporting and importing."""

from ginrummy.errors import GinError
from ginrummy_widget.markup.text import counted
from ginrummy_widget.screens.table.markup.progress import trouble
from ginrummy_widget.screens.table.sheet import Question
from ginrummy_widget.storage.progress import added

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ginrummy_widget.screens.table.game import GameTable


def act(table: "GameTable", action: str) -> None:
    page, memory = table.page, table.page.memory
    if action == "reset":
        text = "Every number in your progress goes back to 0. Your game and settings stay."
        page.open(Question(table, "reset:", "Reset progress?", text, {"Reset": memory.reset}))
    elif action == "export":
        page.download("gin-rummy-progress.json", memory.exported())
    elif action == "rescue":
        page.download("gin-rummy-stored.txt", memory.unreadable_text())
    elif action == "give-up":
        memory.give_up_unreadable()
        table.changed()


def enter(table: "GameTable", name: str, value: str) -> None:
    memory = table.page.memory
    if name == "remember":
        table.notice = table.warned = ""
        memory.switch(value == "yes")
        table.changed()
    elif name == "import":
        _import(table, value)


def warn(table: "GameTable") -> None:
    """Says over the table, once, that something is not being kept."""
    text = trouble(table.page.memory)
    if text and text != table.warned:
        table.tell(text)
    table.warned = text


def _import(table: "GameTable", text: str) -> None:
    page, memory = table.page, table.page.memory
    try:
        counts = memory.read_export(text)
    except GinError as error:
        problem = f"That file is not exported progress, or it {error.cause}. Nothing was changed."
        page.open(Question(table, "import", "Cannot import", problem, {}))
        return
    answers = {
        "Add to mine": lambda: memory.replace(added(memory.all_time(), counts)),
        "Replace mine": lambda: memory.replace(counts),
    }
    here = counted(memory.all_time().get("deals", 0), "deal")
    asked = f"The file holds {counted(counts.get('deals', 0), 'deal')}, and this browser {here}."
    page.open(Question(table, "import", "Import progress", asked, answers))
