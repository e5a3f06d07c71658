for (const heading of document.querySelectorAll("thead th")) {
  heading.addEventListener("click", () => {
    const body = heading.closest("table").tBodies[0];
    const isText = heading.matches(".title, .author, .real_top_word");
    const sorted = heading.getAttribute("aria-sort");
    const ascending = sorted ? sorted === "descending" : isText;
    const value = (row) => row.cells[heading.cellIndex].dataset.value;
    const order = (a, b) => (isText ? a.localeCompare(b) : a - b) * (ascending ? 1 : -1);
    const emptyLast = (a, b) => (a === "" || b === "" ? (a === "") - (b === "") : order(a, b));
    body.append(...[...body.rows].sort((a, b) => emptyLast(value(a), value(b))));
    for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  });
}
