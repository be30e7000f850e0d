"""Written by `ginrummy measure losses`: what the full coach charges each level a deal."""

POINTS_LOST = {"beginner": 10.8, "club": 7.2, "veteran": 3.4}
