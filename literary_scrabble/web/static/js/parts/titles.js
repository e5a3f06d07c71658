// A book's title for a list. An added edition that shares one also gives its shelf name.
export function listedTitle(book, books) {
  const shared = books.some((other) => other !== book && other.title === book.title);
  return shared && !book.bundled ? `${book.title} [${book.name}]` : book.title;
}
