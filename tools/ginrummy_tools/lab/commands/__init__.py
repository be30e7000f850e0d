"""The maintainers' commands. Each module adds its own in `register(commands)`."""
