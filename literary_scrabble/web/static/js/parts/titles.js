// A book's title for a list. An added edition that shares one also gives its shelf name.
export function listedTitle(book, books) {
  const shared = books.some((other) => other !== book && other.title === book.title);
  return shared && !book.bundled ? `${book.title} [${book.name}]` : book.title;
}

// The same for every book, by name. It stays quick on a shelf of thousands.
export function listedTitles(books) {
  const sharing = new Map(books.map((book) => [book.title, []]));
  for (const book of books) sharing.get(book.title).push(book);
  return new Map(books.map((book) => [book.name, listedTitle(book, sharing.get(book.title))]));
}
