"""One folder a screen. None imports another: they open each other through `navigation`."""
