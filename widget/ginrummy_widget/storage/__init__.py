"""What the browser holds for the visitor: in the tab always, and beyond it by their choice."""
