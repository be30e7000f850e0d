"""The daily deal, and a challenge from a friend: one deal, then the results side by side."""
