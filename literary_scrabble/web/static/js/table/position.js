// A board to copy a real position into, with the best plays on it.
import { post } from "../api.js";
import { button, field, h, lettersInput } from "../dom.js";
import { recall, remember } from "../memory.js";
import { BoardGrid } from "../parts/board.js";
import { confirmed } from "../parts/dialog.js";
import { question } from "./question.js";

const emptyRows = ({ premiums }) => premiums.map((row) => ".".repeat(row.length));
export const typedRows = (equipment) => recall("position", emptyRows(equipment));

export function positionTool({ query, equipment }) {
  let rows = typedRows(equipment);
  const board = new BoardGrid(equipment, { onKey: type });
  const blank = h("input", { type: "checkbox" });
  const rack = lettersInput({ required: true, placeholder: "? is a blank" });
  // A phone shows its keyboard only for a text box.
  const keys = lettersInput({
    placeholder: "type here",
    oninput: () => {
      [...keys.value].forEach(type);
      keys.value = "";
    },
    onkeydown: ({ key }) => key === "Backspace" && type(key),
  });

  function change(next) {
    rows = next;
    remember("position", rows);
    board.draw(rows);
    search.clear();
  }

  const write = ({ row, column }, letter) =>
    change(rows.with(row, [...rows[row]].with(column, letter).join("")));

  function type(key) {
    const { cursor } = board;
    if (/^[a-z]$/i.test(key)) {
      write(cursor, blank.checked ? key.toLowerCase() : key.toUpperCase());
      blank.checked = false;
      board.moveTo(board.along(cursor, 1) ?? cursor);
    } else if (key === "Backspace" || key === "Delete") {
      const isEmpty = rows[cursor.row][cursor.column] === ".";
      board.moveTo((isEmpty && board.along(cursor, -1)) || cursor);
      write(board.cursor, ".");
    } else if (key === "?") {
      blank.checked = true;
    } else {
      return false;
    }
    return true;
  }

  function playRow(play) {
    const showPlay = button(`${play.at} ${play.word}`, () => board.draw(rows, play.tiles), "plain");
    const keepPlay = button(
      "Lay it",
      () => {
        play.tiles.forEach((tile) => write(tile, tile.letter));
        rack.value = play.leave;
        rack.focus();
      },
      "plain",
    );
    const cells = [play.score, play.leave, keepPlay].map((cell) => h("td", {}, cell));
    return h("tr", {}, h("th", { scope: "row" }, showPlay), cells);
  }

  const search = question(field("Rack", rack), "Best plays", async () => {
    const { plays, warning } = await post("/moves", { rows, rack: rack.value }, query());
    board.draw(rows, plays[0]?.tiles);
    const headings = ["Play", "Score", "Leave", "On the board"].map((heading) =>
      h("th", { scope: "col" }, heading),
    );
    const table = h(
      "table",
      {},
      h("thead", {}, h("tr", {}, headings)),
      h("tbody", {}, plays.map(playRow)),
    );
    return [
      warning && h("p.bad", {}, warning),
      plays.length ? table : h("p", {}, "There is no play."),
    ];
  });

  const clear = async () => {
    if (await confirmed("Clear the board?", "Every typed tile goes.", "Clear"))
      change(emptyRows(equipment));
  };
  board.draw(rows);
  const editing = [
    h("p.soft", {}, "Choose a square and type. Choose it again, or press space, to go down."),
    h(
      "div.row",
      {},
      field("Letters", keys),
      button("Erase", () => type("Backspace")),
      button("Clear", clear),
    ),
    h("label.choice.row", {}, blank, "The next letter is a blank (?)"),
  ];
  return {
    element: h("div.columns", {}, board.element, h("div", {}, editing, search.element)),
    refresh: search.refresh,
  };
}
