// One book: its words, to browse and search.
import { Refusal, attempt, get, remove, showProblem } from "../api.js";
import { button, field, fill, h, lettersInput, number, select } from "../dom.js";
import { ask, confirmed } from "../parts/dialog.js";
import { verdictCard } from "../parts/verdict.js";

export async function bookView({ detail: name }) {
  const book = (await get("/books")).find((one) => one.name === name);
  if (!book) throw new Refusal("That book is not on the shelf.");
  const pattern = lettersInput({ placeholder: "such as qu or q??z*" });
  const containing = lettersInput({ placeholder: "such as QZ" });
  const length = select([
    ["", "Any"],
    ...Array.from({ length: 14 }, (_, n) => [`${n + 2}`, `${n + 2} letters`]),
  ]);
  const [count, list] = [h("p.soft", { role: "status" }), h("ul.word-list")];
  const more = button("Show more", () => load(list.children.length).catch(showProblem));
  let searches = 0;

  const quote = attempt(async (word) => {
    const card = h("div");
    const rule = async () =>
      fill(card, verdictCard(await get("/check", { word, book: name }), rule));
    await rule();
    await ask(word, (close) => [
      card,
      h(
        "div.row",
        {},
        button("Close", () => close()),
      ),
    ]);
  });

  async function load(offset) {
    const mine = ++searches;
    const typed = pattern.value.replace(/[^a-z?*]/gi, "");
    const query = {
      pattern: typed && !/[?*]/.test(typed) ? `*${typed}*` : typed,
      containing: containing.value.replace(/[^a-z]/gi, ""),
      length: length.value,
    };
    const { total, words } = await get(`/books/${name}/words`, { ...query, offset });
    if (mine !== searches) return;
    const entry = ({ word, score }) =>
      h(
        "li",
        {},
        button(word, () => quote(word), "plain"),
        h("span.soft", {}, score),
      );
    fill(list, offset ? [...list.children] : [], words.map(entry));
    fill(
      count,
      `${number(total)} word${total === 1 ? "" : "s"}, with their points. Choose one to see its sentence.`,
    );
    more.hidden = list.children.length >= total;
  }

  const discard = attempt(async () => {
    if (
      !(await confirmed("Remove this book?", "Your own file and your saved games stay.", "Remove"))
    )
      return;
    await remove(`/books/${name}`);
    location.hash = "#/shelf";
  });

  await load(0);
  const filters = [
    field("Search", pattern),
    field("With any of", containing),
    field("Length", length),
  ];
  return [
    h("h1", {}, h("cite", {}, book.title)),
    h("p", {}, [book.author, book.year].filter(Boolean).join(", ")),
    h(
      "div.row",
      {},
      h("a.button", { href: `/sheet/${name}` }, "Crib sheet"),
      !book.bundled && button("Remove from the shelf", discard),
    ),
    h("div.row", { oninput: () => load(0).catch(showProblem) }, filters),
    count,
    list,
    more,
  ];
}
