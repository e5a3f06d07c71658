"""Positions and games in the formats that other Scrabble programs use."""
