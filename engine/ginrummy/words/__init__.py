"""Turns the engine's facts, cards and players into messages of the catalogue."""
