"""The game: its rules and state, its saves and its GCG record."""
