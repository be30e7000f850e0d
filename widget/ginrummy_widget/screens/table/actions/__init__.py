"""What the table's controls do. Each part has `actions`: a function for each `data-action`."""
