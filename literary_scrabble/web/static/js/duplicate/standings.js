import { h, percent } from "../dom.js";
import { table } from "../parts/plays.js";

/**
 * @param {Duplicate} game
 * @param {boolean} marksEntries Whether to tick those who have entered a play in the open round.
 */
export function standingsTable({ standings, entered, seat: own, top_total: top }, marksEntries) {
  if (!standings.length) return h("p.soft", {}, "Nobody has joined yet.");
  const rows = standings.map(({ rank, seat, name, score, share }) => [
    [
      top > 0 && `${rank}. `,
      h(seat === own ? "strong" : "span", {}, name),
      marksEntries && entered.includes(seat) && h("span.good", { title: "Has entered" }, " ✓"),
    ],
    score,
    share === null ? "–" : percent(share),
  ]);
  return table(["Name", "Score", top ? `Share of ${top}` : "Share"], rows);
}
