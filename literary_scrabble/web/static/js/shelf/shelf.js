// The books, with ways to add one and to compare some.
import { Refusal, address, get, showProblem, upload } from "../api.js";
import { button, field, fill, h, number } from "../dom.js";

export async function shelfView({ equipment }) {
  let books = await get("/books");
  const ticked = new Set();
  const list = h("ul.books");
  const search = h("input", { type: "search", oninput: draw });
  const compare = h("a.button", {
    href: "/report",
    onclick: () => fill(waiting, h("progress"), "Drawing the charts…"),
  });
  const waiting = h("p.soft", { role: "status" });
  addEventListener("pagehide", () => fill(waiting), { once: true });

  function drawCompare() {
    compare.href = address("/report", { book: [...ticked] });
    compare.textContent = ticked.size ? `Compare the ${ticked.size} ticked` : "Compare all";
  }

  function card(book) {
    const onchange = ({ target }) => {
      ticked[target.checked ? "add" : "delete"](book.name);
      drawCompare();
    };
    const tick = h("input", {
      type: "checkbox",
      checked: ticked.has(book.name),
      "aria-label": `Compare ${book.title}`,
      onchange,
    });
    return h(
      "li.card",
      {},
      h("h2", {}, h("a", { href: `#/shelf/${book.name}` }, book.title)),
      h("p", {}, [book.author, book.year].filter(Boolean).join(", ")),
      h("p.soft", {}, `${number(book.vocabulary)} playable words`, !book.bundled && " · your own"),
      h("label.choice", {}, tick, "Compare"),
    );
  }

  function draw() {
    const wanted = search.value.trim().toLowerCase();
    const found = books.filter((book) =>
      `${book.title} ${book.author}`.toLowerCase().includes(wanted),
    );
    const ownFirst = found.toSorted((a, b) => a.bundled - b.bundled);
    fill(list, found.length ? ownFirst.map(card) : h("p", {}, "No book matches."));
    drawCompare();
  }

  const added = (book) => {
    books = [book, ...books];
    draw();
  };
  draw();
  const tools = h("div.row", {}, field("Find a book", search), compare);
  return [
    h("h1", {}, "The shelf"),
    dropZone(added, equipment.max_book_bytes),
    tools,
    waiting,
    list,
  ];
}

function dropZone(onAdded, limit) {
  const reports = h("div", { role: "status" });
  const picker = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange: () => send([...picker.files]),
  });

  async function send(files) {
    picker.value = "";
    for (const file of files) {
      const bar = h("progress", { max: 1, "aria-label": `Adding ${file.name}` });
      const report = h("p", {}, `Adding ${file.name}…`, bar);
      reports.append(report);
      try {
        // A browser shows a refusal in mid-upload only as a broken connection.
        if (file.size > limit)
          throw new Refusal(
            `${file.name} is over the limit of ${limit / 2 ** 20} MB for one book.`,
          );
        const book = await upload(file, (share) =>
          share < 1 ? (bar.value = share) : bar.removeAttribute("value"),
        );
        fill(
          report,
          h(
            "span.good",
            {},
            `Added ${book.title}, with ${number(book.vocabulary)} playable words.`,
          ),
        );
        onAdded(book);
      } catch (error) {
        if (error instanceof Refusal) fill(report, h("span.bad", {}, error.message));
        else showProblem(error);
      }
    }
  }

  const hover = (over) => (event) => {
    event.preventDefault();
    zone.classList.toggle("over", over);
    if (event.type === "drop") send([...event.dataTransfer.files]);
  };
  const choose = button("choose a file", () => picker.click(), "plain");
  const zone = h(
    "div.drop-zone",
    { ondragover: hover(true), ondragleave: hover(false), ondrop: hover(false) },
    h(
      "p",
      {},
      "Add your own book: drop its file here, or ",
      choose,
      ". Text, HTML, EPUB, zip or gzip.",
    ),
    reports,
    picker,
  );
  return zone;
}
