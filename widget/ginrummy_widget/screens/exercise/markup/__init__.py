"""The exercise screens' markup, each part from a plain state value."""
