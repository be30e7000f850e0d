"""Games between computer players, and the players that exist only to be measured against."""
