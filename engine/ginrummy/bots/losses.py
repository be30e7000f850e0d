"""Written by `ginrummy measure losses`: what the full coach charges each level a deal."""

POINTS_LOST = {"beginner": 8.9, "club": 6.7, "veteran": 3.5}
