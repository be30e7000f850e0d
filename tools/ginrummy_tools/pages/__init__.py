"""What we add to a site's pages, as plain functions that know nothing of MkDocs."""
