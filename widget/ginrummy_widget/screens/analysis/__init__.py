"""Ask the coach: advice on a deal played with real cards, from what one player saw."""
