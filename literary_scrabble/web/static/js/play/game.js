// A game in progress. The server decides everything; this shows its state and sends actions.
import { attempt } from "../api.js";
import { button, fill, h } from "../dom.js";
import { PlayEntry } from "../laying/entry.js";
import { confirmed } from "../parts/dialog.js";
import { shieldLastTap } from "../parts/shield.js";
import { Connection } from "./connection.js";
import { chooseBook, chooseExchange } from "./dialogs.js";
import { Hints } from "./hints.js";
import { History } from "./history.js";
import { keyboardHelp, scoreboard, unseenTiles, wordCheck } from "./panels.js";
import { tilesLeft } from "./tiles-left.js";
import { handoverHeading, latestNews } from "./wording.js";

/** @param {Visit} visit */
export async function gameView({ detail: id, equipment, signal }) {
  const server = await Connection.open(`/games/${id}`, show);
  const mover = () => server.game.players[server.game.to_move];
  const [scores, controls, unseen] = [h("section.scoreboard"), h("div"), h("div")];
  const history = new History(id);
  const checker = wordCheck(id);

  const entry = new PlayEntry(equipment, {
    preview: (tiles) => server.preview(tiles),
    commit: (tiles) => server.act("play", { tiles }),
    idle: () => latestNews(server.game),
  });
  const { desk } = entry;

  const exchange = attempt(async (suggested = "") => {
    const letters = await chooseExchange(server.game.rack, equipment.values, suggested);
    if (letters) await server.act("exchange", { letters });
  });

  const pass = attempt(async () => {
    const sure = await confirmed(
      "Pass this turn?",
      "You keep your tiles and score nothing.",
      "Pass",
    );
    if (sure) await server.act("pass");
  });

  /** @type {(title: string, explanation: string) => Promise<string | undefined>} */
  const askForBook = async (title, explanation) =>
    chooseBook(
      title,
      explanation,
      await server.look("/advice"),
      mover().book,
      server.game.phase === "move",
    );

  const changeBook = attempt(async () => {
    const book = await askForBook("Change book?", "You keep your tiles, and it costs this turn.");
    if (book && book !== mover().book) await server.act("change-book", { book });
  });

  const switchBook = attempt(async () => {
    const explanation = `${mover().name} played every tile, and may switch book before drawing.`;
    const book = await askForBook("Switch book?", explanation);
    if (book) await server.act("switch", { book });
  });

  const hints = new Hints(entry, (count) => server.look("/hints/ranked", { count }), exchange);
  const letBotMove = attempt(() => server.act("continue"));
  const reveal = attempt(() => server.showRack());
  const exchangeButton = button("Exchange", () => exchange());
  const changeBookButton = button("Change book", changeBook);
  const hideButton = button("Hide tiles", () => server.hideRack());
  const layingRow = h(
    "div.controls",
    {},
    entry.button,
    button("Recall", () => desk.recall()),
    button("Shuffle", () => desk.shuffle()),
    hints.button,
  );
  const turnRow = h(
    "div.controls",
    {},
    exchangeButton,
    button("Pass", pass),
    changeBookButton,
    hideButton,
  );

  /**
   * What stands in place of the controls when there is no rack to play from.
   * @param {Game} game
   */
  function notice(game) {
    /** @type {(heading: string, ...rest: unknown[]) => HTMLElement} */
    const card = (heading, ...rest) =>
      h("div.card", {}, h("h2", { tabindex: -1, "data-first": true }, heading), rest);
    if (game.finished) {
      const review = h("a.button", { href: `#/play/${id}/review` }, "Review the game");
      const again = h("a.button", { href: "#/play" }, "A new game");
      return card(game.outcome, tilesLeft(game, equipment), h("div.controls", {}, review, again));
    }
    if (mover().bot)
      return card(`${mover().name} is to move`, button("Continue", letBotMove, "primary"));
    if (game.phase === "switch")
      return card("Every tile played!", button("Choose a book", switchBook, "primary"));
    if (!game.rack)
      return card(handoverHeading(mover()), button("Show my tiles", reveal, "primary"));
    return null;
  }

  /** @param {Game} game */
  function show(game) {
    const card = notice(game);
    if (card || !layingRow.parentNode) {
      fill(controls, card ? [entry.status, card] : [layingRow, entry.status, turnRow]);
      shieldLastTap();
    }
    exchangeButton.disabled = !game.can_exchange;
    changeBookButton.hidden = !game.can_change_book;
    hideButton.hidden = game.players.filter((player) => !player.bot).length < 2;
    hints.clear();
    fill(scores, scoreboard(game));
    fill(unseen, unseenTiles(game));
    history.show(game);
    checker.clear();
    const keep = { key: `draft/${id}`, stamp: game.revision };
    const { rows, rack, latest_squares: latest, plain_squares: plain } = game;
    desk.show({ rows, rack, latest, plain, keep });
    // The heading and not its button, which a second Enter would press, showing the next rack.
    if (card) card.querySelector("h2")?.focus({ preventScroll: true });
    else if (document.activeElement?.matches("body, main, :disabled")) desk.board.focus();
    // Afterwards, so that the action that led here has finished, and the view is on the page.
    setTimeout(goOn);
  }

  function goOn() {
    if (signal.aborted || server.game.finished) return;
    if (mover().bot) letBotMove();
    else if (server.game.phase === "switch") switchBook();
  }

  show(server.game);
  const names = server.game.players.map((player) => player.name);
  const download = h("a", { href: `/api/v1/games/${id}/gcg`, download: true }, "Download as GCG");
  return h(
    "div.game",
    {},
    h("h1.unseen-label", {}, names.join(" against ")),
    scores,
    h("div.desk", {}, desk.element, controls),
    h(
      "aside",
      {},
      hints.element,
      checker.element,
      history.element,
      unseen,
      keyboardHelp(),
      h("p", {}, download),
    ),
  );
}
