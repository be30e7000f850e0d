"""What Ask the coach shows: the keys, the cards as given, and the advice."""
