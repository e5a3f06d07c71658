// A game in progress. The server decides everything; this shows its state and sends actions.
import { attempt, clearProblem, get, post, showProblem } from "../api.js";
import { button, fill, h } from "../dom.js";
import { confirmed } from "../parts/dialog.js";
import { Desk } from "./desk.js";
import { chooseBook, chooseExchange } from "./dialogs.js";
import { History } from "./history.js";
import { keyboardHelp, scoreboard, unseenTiles, wordCheck } from "./panels.js";

const STALE = 409;

export async function gameView({ detail: id, equipment }) {
  const path = `/games/${id}`;
  let game = await get(path);
  let previews = 0;
  let hintsShown = 0;

  const mover = () => game.players[game.to_move];
  const say = (text, style = "soft") => fill(status, h(`span.${style}`, {}, text));
  const status = h("p.status", { role: "status" });
  const [scores, controls, unseen] = [h("section.scoreboard"), h("div"), h("div")];
  const history = new History();
  const checker = wordCheck(id);

  // Each request names the state that it was made in. If that is stale, the page catches up.
  async function ask(send) {
    try {
      return await send({ revision: game.revision });
    } catch (error) {
      if (error.status === STALE) show(await get(path));
      throw error;
    }
  }

  const look = (part, query) => ask((stamp) => get(`${path}${part}`, { ...stamp, ...query }));

  async function act(kind, details = {}) {
    previews += 1;
    show(await ask((stamp) => post(`${path}/actions`, { ...stamp, kind, ...details })));
  }

  const commit = attempt(() => desk.draft.tiles.length && act("play", { tiles: desk.draft.tiles }));
  const playButton = button("Play", commit, "primary.commit");
  const desk = new Desk(equipment, {
    onChange: () => preview().catch(showProblem),
    onCommit: commit,
    onMissing: (tile) => say(`There is no ${tile} on your rack.`, "bad"),
  });

  async function preview() {
    const { tiles } = desk.draft;
    const mine = ++previews;
    playButton.disabled = !tiles.length;
    playButton.textContent = "Play";
    if (!tiles.length)
      return say(game.history.at(-1)?.description ?? "Lay a word across the star.");
    say("…");
    const result = await ask((stamp) => post(`${path}/preview`, { tiles }, stamp));
    if (mine !== previews) return;
    clearProblem();
    say(
      result.legal ? `✓ ${result.message}` : `✗ ${result.message}`,
      result.legal ? "good" : "bad",
    );
    if (result.legal) playButton.textContent = `Play for ${result.score}`;
  }

  const hint = attempt(async () => {
    const plays = await look("/hints");
    if (plays.length) desk.update((draft) => draft.lay(plays[hintsShown++ % plays.length].tiles));
    else
      say(
        game.can_exchange
          ? "There is no play. Exchange some tiles, or pass."
          : "There is no play. You can pass.",
      );
  });

  const exchange = attempt(async () => {
    const letters = await chooseExchange(game.rack, equipment.values);
    if (letters) await act("exchange", { letters });
  });

  const pass = attempt(async () => {
    if (await confirmed("Pass this turn?", "You keep your tiles and score nothing.", "Pass"))
      await act("pass");
  });

  const changeBook = attempt(async () => {
    const book = await chooseBook(
      "Change book?",
      "It costs this turn.",
      await look("/advice"),
      mover().book,
    );
    if (book && book !== mover().book) await act("change-book", { book });
  });

  const switchBook = attempt(async () => {
    const explanation = `${mover().name} played every tile, and may switch book before drawing.`;
    const book = await chooseBook("Switch book?", explanation, await look("/advice"), mover().book);
    if (book) await act("switch", { book });
  });

  const reveal = attempt(async () => show(await look("", { reveal: true })));
  const letBotMove = attempt(() => act("continue"));

  const moveControls = h("div.row");
  const moveButtons = {
    recall: button("Recall", () => desk.recall()),
    shuffle: button("Shuffle", () => desk.update((draft) => draft.shuffle())),
    hint: button("Hint", hint),
    exchange: button("Exchange", exchange),
    pass: button("Pass", pass),
    changeBook: button("Change book", changeBook),
  };
  fill(moveControls, playButton, Object.values(moveButtons));

  function currentControls() {
    const notice = (heading, control) =>
      h("div.card", {}, h("h2", { tabindex: -1, "data-first": true }, heading), control);
    if (game.finished) return notice(game.outcome, h("a.button", { href: "#/play" }, "A new game"));
    if (mover().bot)
      return notice(`${mover().name} is to move`, button("Continue", letBotMove, "primary"));
    if (game.phase === "switch")
      return notice("Every tile played!", button("Choose a book", switchBook, "primary"));
    if (!game.rack)
      return notice(
        `Pass the device to ${mover().name}`,
        button("Show my tiles", reveal, "primary"),
      );
    moveButtons.exchange.disabled = !game.can_exchange;
    moveButtons.changeBook.hidden = !game.can_change_book;
    return moveControls;
  }

  function show(next) {
    game = next;
    hintsShown = 0;
    const wanted = currentControls();
    if (controls.firstChild !== wanted) fill(controls, wanted);
    fill(scores, scoreboard(game));
    fill(unseen, unseenTiles(game));
    history.show(game);
    checker.clear();
    desk.show(game);
    // The heading and not its button, which a second Enter would press, showing the next rack.
    if (wanted !== moveControls) wanted.querySelector("h2").focus();
    else if (document.activeElement.matches("body, main, :disabled")) desk.board.focus();
    // Afterwards, so that the action that led here has finished, and the view is on the page.
    if (!game.finished && mover().bot) setTimeout(letBotMove);
    else if (game.phase === "switch") setTimeout(switchBook);
  }

  show(game);
  const download = h(
    "p",
    {},
    h("a", { href: `/api/v1${path}/gcg`, download: true }, "Download as GCG"),
  );
  return h(
    "div.game",
    {},
    h("h1.unseen-label", {}, game.players.map((player) => player.name).join(" against ")),
    scores,
    h("div.desk", {}, desk.element, status, controls),
    h("aside", {}, checker.element, history.element, unseen, keyboardHelp(), download),
  );
}
