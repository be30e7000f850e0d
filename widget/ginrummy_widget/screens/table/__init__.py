"""The playing table: its state, its markup and its coach."""
