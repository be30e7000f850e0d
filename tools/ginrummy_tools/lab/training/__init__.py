"""Training Expert by self-play. It needs numpy."""
