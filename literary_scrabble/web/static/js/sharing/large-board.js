// The board alone, for a screen that everyone looks at. It never draws a rack.
import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { Desk } from "../laying/desk.js";
import { offerToFetch, quotation } from "../parts/verdict.js";
import { scoreboard } from "../play/panels.js";
import { hasFreeSeat } from "./host-panel.js";
import { invitation } from "./invitation.js";
import { follow } from "./live.js";
import { visitor } from "./visitor.js";

/**
 * @typedef {object} Kind
 * @property {string} view The game's usual view.
 * @property {(path: string, turn: number) => Promise<Verdict[]>} verdicts
 */

/** @type {Record<string, Kind>} By the path of its routes. */
const KINDS = {
  games: {
    view: "#/play",
    verdicts: async (path, start) => (await get(`${path}/sentences`, { start }))[0],
  },
  "score-sheets": {
    view: "#/table/score",
    verdicts: (path, entry) => get(`${path}/verdicts`, { entry }),
  },
};

/** @param {Visit} visit */
export async function largeBoardView({ detail, part: id, equipment, signal }) {
  const routes = Object.hasOwn(KINDS, detail) ? detail : "games";
  const [kind, path] = [KINDS[routes], `/${routes}/${id}`];
  const desk = new Desk(equipment);
  const [scores, story, joining] = [h("section"), h("div", { "aria-live": "polite" }), h("div")];

  async function refresh() {
    const game = await get(path);
    /** @type {{words: string[], description: string}[]} */
    const turns = game.history ?? game.entries;
    const lastPlay = turns.map((turn) => turn.words.length > 0).lastIndexOf(true);
    const news = turns.slice(Math.max(0, lastPlay)).map((turn) => turn.description);
    desk.show({ rows: game.rows, latest: game.latest_squares, plain: game.plain_squares });
    fill(scores, scoreboard(game));
    const [verdict] = lastPlay < 0 ? [] : await kind.verdicts(path, lastPlay);
    fill(
      story,
      h("p.news", {}, game.outcome || `${game.players[game.to_move].name} is to move.`),
      h("p", {}, news.join(" ")),
      verdict &&
        (quotation(verdict) ??
          h(
            "p.soft",
            {},
            `${verdict.word}: ${verdict.explanation} `,
            offerToFetch(verdict, refresh),
          )),
    );
    if (visitor.sharing && visitor.is_host) {
      const share = await post(`/shares/${id}`);
      const isInviting = !share.closed && (hasFreeSeat(share) || !turns.length);
      fill(joining, isInviting && invitation(id, share));
    }
  }

  await refresh();
  follow(id, signal, refresh);
  const back = h("p.soft", {}, h("a", { href: `${kind.view}/${id}` }, "Back to the controls"));
  return h(
    "div.large-board",
    {},
    h("h1.unseen-label", {}, "The board"),
    desk.element,
    h("div", {}, scores, story, joining, back),
  );
}
