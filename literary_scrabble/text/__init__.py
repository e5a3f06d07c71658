"""From a book's bytes to its counted words."""
