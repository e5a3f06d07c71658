// The turns so far, latest first, each word with its sentence from the book.
import { get } from "../api.js";
import { button, fill, h } from "../dom.js";
import { offerToFetch, quotation } from "../parts/verdict.js";

export class History {
  #list = h("ol.history.plain-list", { tabindex: 0, "aria-label": "History" });
  #unquoted = new Set();
  #queue = Promise.resolve();
  element = h("section", {}, h("h2", {}, "The story so far"), this.#list);

  show(game) {
    const turns = game.history.map((turn, index) => ({ turn, index }));
    const entries = turns
      .slice(this.#list.children.length)
      .reverse()
      .map(({ turn, index }) => {
        const sentences = [...new Set(turn.words)].map((word, place) => {
          const entry = {
            path: `/games/${game.id}/check`,
            word,
            index,
            isMain: !place,
            sentence: h("div"),
          };
          this.#quote(entry);
          return entry.sentence;
        });
        return h("li", {}, h("p", {}, turn.description), sentences);
      });
    this.#list.prepend(...entries);
    this.element.hidden = !turns.length;
  }

  // One at a time, so that a long history does not hold up the player's own requests.
  #quote(entry) {
    this.#queue = this.#queue.then(async () => {
      const verdict = await get(entry.path, { word: entry.word, turn: entry.index }).catch(
        () => null,
      );
      if (!verdict || verdict.text_to_fetch) this.#unquoted.add(entry);
      fill(entry.sentence, (verdict && quotation(verdict)) ?? this.#instead(entry, verdict));
    });
  }

  #instead({ word, isMain }, verdict) {
    const retry = () => {
      this.#unquoted.forEach((waiting) => this.#quote(waiting));
      this.#unquoted.clear();
    };
    const parts = verdict
      ? [verdict.explanation, " ", isMain && offerToFetch(verdict, retry)]
      : ["Its sentence did not load. ", button("Try again", retry, "plain")];
    return h("p.soft", {}, `${word}: `, parts);
  }
}
