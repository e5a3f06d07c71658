// Help for those at a wooden board. The tools share one choice of book and rules.
import { get } from "../api.js";
import { field, h, select } from "../dom.js";
import { recall, remember } from "../memory.js";
import { ruleSetOptions } from "../parts/rule-sets.js";
import { listedTitle } from "../parts/titles.js";
import { positionTool } from "./position.js";
import { adviceTool, judgeTool, rackTool } from "./tools.js";

const TOOLS = {
  judge: ["Judge", "Settle a challenge", judgeTool],
  rack: ["Rack", "What can this rack spell?", rackTool],
  board: ["Board", "The best plays on your board", positionTool],
  switch: ["Switch", "Should I switch book?", adviceTool],
};

export async function tableView({ detail, equipment }) {
  const current = Object.hasOwn(TOOLS, detail) ? detail : "judge";
  const [, heading, tool] = TOOLS[current];
  const books = await get("/books");
  const kept = recall("table", { book: equipment.first_game.book, rules: equipment.rules });
  const book = select(
    [
      ["", "No book: the whole dictionary"],
      ...books.map((one) => [one.name, listedTitle(one, books)]),
    ],
    kept.book,
  );
  const rules = select(ruleSetOptions(equipment), kept.rules);
  const query = () => ({ book: book.value, rules: rules.value });
  const { element, refresh } = tool({ query, equipment });
  const onchange = () => {
    remember("table", query());
    refresh();
  };
  const tabs = Object.entries(TOOLS).map(([name, [label]]) =>
    h("a", { href: `#/table/${name}`, "aria-current": name === current && "page" }, label),
  );
  const choices = h("div.row.narrow", { onchange }, field("Book", book), field("Rules", rules));
  return [h("nav", { "aria-label": "Tools" }, tabs), h("h1", {}, heading), choices, element];
}
