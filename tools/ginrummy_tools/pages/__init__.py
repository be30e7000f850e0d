"""What the MkDocs plugin adds to a site, as plain functions that know nothing of MkDocs."""
