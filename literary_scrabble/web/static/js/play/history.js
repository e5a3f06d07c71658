// The turns so far, latest first, each play with its sentence from the book.
import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { offerToFetch, quotation } from "../parts/verdict.js";

export class History {
  element = h("ol.history.plain-list", { tabindex: 0, "aria-label": "History" });
  #unquoted = new Set();
  #queue = Promise.resolve();

  show(game) {
    const fresh = game.history
      .map((turn, index) => ({ turn, index }))
      .slice(this.element.children.length);
    const entries = fresh.reverse().map(({ turn, index }) => {
      const sentence = h("div");
      if (turn.words.length) this.#quote({ game, word: turn.words[0], index, sentence });
      return h("li", {}, h("p", {}, turn.description), sentence);
    });
    this.element.prepend(...entries);
  }

  // One at a time, so that a long history does not hold up the player's own requests.
  #quote(entry) {
    this.#queue = this.#queue.then(async () => {
      const query = { word: entry.word, turn: entry.index };
      const verdict = await get(`/games/${entry.game.id}/check`, query).catch(() => null);
      if (verdict) this.#showQuotation(entry, verdict);
    });
  }

  #showQuotation(entry, verdict) {
    const retry = () => {
      this.#unquoted.forEach((waiting) => this.#quote(waiting));
      this.#unquoted.clear();
    };
    if (verdict.text_to_fetch) this.#unquoted.add(entry);
    const instead = h("p.soft", {}, verdict.explanation, " ", offerToFetch(verdict, retry));
    fill(entry.sentence, quotation(verdict) ?? instead);
  }
}
