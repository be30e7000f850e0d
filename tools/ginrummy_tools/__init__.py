"""Everything that runs at build time: the bundler, the MkDocs plugin, training and the CLI."""
