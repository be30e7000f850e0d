"""The course: its list of lessons, and the foot of each, which ticks it and leads on."""
