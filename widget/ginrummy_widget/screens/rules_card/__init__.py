"""The rules on one sheet of paper, for the house rules chosen."""
