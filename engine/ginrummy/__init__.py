"""The rules of Gin Rummy, its players and its coach, in Python that also runs in Brython."""
