"""The benchmark's rows about the history."""

START = "The table's start, warm, with 2,000 deals stored against none"
SAVE = "Handling and saving a move, the same"
OPEN = "Opening Your games with those deals, against the table's start with none"
