"""Finding a book's chapters, and counting the words of each."""
