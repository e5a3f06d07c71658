// The judge, the rack helper and the advice on a switch.
import { get, post } from "../api.js";
import { field, h, lettersInput, number, select } from "../dom.js";
import { adviceTable } from "../parts/advice.js";
import { verdictCard } from "../parts/verdict.js";
import { typedRows } from "./position.js";
import { question } from "./question.js";

export function judgeTool({ query }) {
  const word = lettersInput({ required: true, "data-first": true });
  const tool = question(field("Word", word), "Judge", async (again) =>
    verdictCard(await get("/check", { word: word.value, ...query() }), again),
  );
  tool.element.classList.add("judge");
  return tool;
}

export function rackTool({ query }) {
  const tiles = lettersInput({ required: true, placeholder: "? is a blank", "data-first": true });
  const letter = lettersInput({ maxlength: 1, placeholder: "optional" });
  return question(
    [field("Tiles", tiles), field("Board letter", letter)],
    "Find words",
    async () => {
      const { total, words } = await get("/rack", {
        tiles: tiles.value,
        letter: letter.value,
        ...query(),
      });
      const entry = ({ word, score, blanks }) =>
        h(
          "li",
          {},
          h("span", {}, word, blanks && h("small.soft", {}, ` ?=${blanks}`)),
          h("b", {}, score),
        );
      const count =
        total > words.length
          ? `The best ${words.length} of ${number(total)} words.`
          : `Words: ${total || "none"}.`;
      return [h("p.soft", {}, count), h("ul.word-list", {}, words.map(entry))];
    },
  );
}

export function adviceTool({ query, equipment }) {
  const meaning = select([
    ["unseen", "Not yet seen"],
    ["seen", "Already seen"],
    ["rack", "On my rack, beside the typed board"],
  ]);
  const tiles = lettersInput({ placeholder: "none: the full bag", "data-first": true });
  return question([field("Tiles", tiles), field("They are", meaning)], "Advise", async () => {
    const board = meaning.value === "rack" && { rows: typedRows(equipment) };
    return adviceTable(
      await post("/advice", { [meaning.value]: tiles.value.trim() || null, ...board }, query()),
    );
  });
}
