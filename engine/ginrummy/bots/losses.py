"""Written by `ginrummy measure losses`: what the full coach charges each level a deal."""

POINTS_LOST = {"beginner": 9.0, "club": 6.6, "veteran": 3.5}
