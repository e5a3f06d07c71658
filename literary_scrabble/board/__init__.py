"""The board: judging one play, and finding them all."""
