"""Every screen that is not the playing table. A page fetches this code only when it needs it."""
