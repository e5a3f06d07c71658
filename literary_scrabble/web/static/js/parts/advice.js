import { h, percent } from "../dom.js";

// `nameCell(row)` fills the first column, which in a game holds a radio button.
// `onRack`: the advice is on the rack in hand, and not on a draw to come.
export function adviceTable(advice, nameCell = (row) => h("cite", {}, row.title), onRack = false) {
  const hasGain = advice.ranking[0].gain !== null;
  const signed = (gain) => (gain ? `${gain > 0 ? "+" : "−"}${Math.abs(gain).toFixed(onRack ? 0 : 2)}` : "0");
  const headings = onRack
    ? ["Book", "Best play", "Gain in two turns", "Q/Z words"]
    : ["Book", "Points to expect", hasGain && "Gain", "No word", "Q/Z words"].filter(Boolean);
  const line = (row) => {
    const cells = [
      row.expected_score.toFixed(onRack ? 0 : 2),
      hasGain && signed(row.gain),
      !onRack && percent(row.no_word_share),
    ];
    const figures = [...cells.filter(Boolean), row.spellable_qz].map((cell) => h("td", {}, cell));
    return h("tr", {}, h("th", { scope: "row" }, nameCell(row)), figures);
  };
  return [
    h("p", {}, h("strong", {}, advice.sentence)),
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h("tbody", {}, advice.ranking.map(line)),
    ),
  ];
}
