// Choosing a book, some of its chapters, or all the books of an author.
import { field, fill, h } from "../dom.js";

/**
 * @typedef {object} Options
 * @property {string} [chosen] Such as "emma", "emma@1-3" or "by:Jane Austen".
 * @property {string} [none] The label of a choice of no book, if there is to be one.
 * @property {string} [label]
 */

/** @returns {HTMLInputElement} */
export const chaptersInput = () =>
  h("input", {
    placeholder: "all, or 1-3",
    autocomplete: "off",
    pattern: String.raw`\s*(\d+\s*([\-–]\s*\d*\s*)?)?`,
    title: "A chapter or a range, such as 5, 1-3 or 4-",
  });

/** @type {(name: string, typed: string) => string} */
export function withChapters(name, typed) {
  const range = typed.replace(/\s/g, "").replace("–", "-");
  return range ? `${name}@${range}` : name;
}

const alphabet = new Intl.Collator("en");

export class BookChoice {
  /** @type {HTMLSelectElement} */
  #list = h("select");
  /** @type {HTMLInputElement} */
  #chapters = chaptersInput();

  /**
   * Put `element` in a row. It sends "change" events. A chosen book that has left the shelf is not
   * replaced in silence: it stays chosen, and is labelled so.
   * @param {Book[]} books
   * @param {Options} [options]
   */
  constructor(books, { chosen = "", none, label = "Book" } = {}) {
    const [name, range = ""] = chosen.split("@");
    const titles = books
      .map((book) => [book.name, book.label])
      .sort(([, a], [, b]) => alphabet.compare(a, b));
    const authors = authorsOfSeveral(books).map((author) => [`by:${author}`, `All by ${author}`]);
    const isGone = name && ![...titles, ...authors].some(([value]) => value === name);
    /** @param {string[]} pair */
    const option = ([value, text]) => h("option", { value, selected: value === name }, text);
    fill(
      this.#list,
      isGone && option([name, `${name} (no longer on the shelf)`]),
      none && option(["", none]),
      titles.map(option),
      authors.length > 0 && h("optgroup", { label: "Authors" }, authors.map(option)),
    );
    this.#chapters.value = range;
    this.#list.addEventListener("change", () => {
      this.#chapters.value = "";
      this.#offerChapters();
    });
    this.#offerChapters();
    /** @type {HTMLElement} */
    this.element = h(
      "div.book-choice",
      {},
      field(label, this.#list),
      field("Chapters", this.#chapters),
    );
  }

  /** The name by which the server knows the choice, or "" for no book. */
  get value() {
    return withChapters(this.#list.value, this.#chapters.value);
  }

  #offerChapters() {
    this.#chapters.disabled = !this.#list.value || this.#list.value.startsWith("by:");
  }
}

/** @param {Book[]} books */
function authorsOfSeveral(books) {
  const [seen, several] = [new Set(), new Set()];
  for (const { author } of books) if (author) (seen.has(author) ? several : seen).add(author);
  return [...several].sort();
}
