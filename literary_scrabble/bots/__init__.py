"""What thinks about a game: the bots, hints, advice, reviews and simulation."""
