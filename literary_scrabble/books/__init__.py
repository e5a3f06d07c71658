"""A book, the rules that say which of its words may be played, and the verdict on a word."""
