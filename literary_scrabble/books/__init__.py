"""The shelf: bundled classics, the user's own books, and which of their words may be played."""
