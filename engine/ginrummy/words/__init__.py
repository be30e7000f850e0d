"""Every sentence of the coach, the review, the narration and the puzzles, in tables."""
