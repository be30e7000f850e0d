"""Questions to answer on the felt: puzzles, and drills on the rules."""
