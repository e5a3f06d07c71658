// How a play is shown in a list.
import { h } from "../dom.js";

/**
 * Its score, marked if the play is not from the book.
 * @param {{score: number, from_book: boolean | null}} play
 */
export const scoreOf = ({ score, from_book: fromBook }) => [
  score,
  fromBook === false && h("small.soft", {}, " not in book"),
];

/** @type {(headings: string[], rows: unknown[][]) => HTMLElement} The first cell heads its row. */
export function table(headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}
