"""Written by `ginrummy measure losses`: what the full coach charges each level a deal."""

POINTS_LOST = {"beginner": 8.1, "club": 6.1, "veteran": 2.8}
