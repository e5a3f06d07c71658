import { attempt, post } from "../api.js";
import { button, h } from "../dom.js";

export function quotation({ quotation: parts }) {
  return parts && h("blockquote", {}, parts.before, h("mark", {}, parts.word), parts.after);
}

// A button, if a download would supply the sentence. `again` runs once it has.
export function offerToFetch({ text_to_fetch: book }, again) {
  const fetchText = attempt(async () => {
    await post(`/books/${book}/text`);
    await again();
  });
  return book && button("Fetch the text for its sentence", fetchText, "plain");
}

export function verdictCard(verdict, again) {
  const ruling = verdict.playable
    ? `✓ ${verdict.word} is playable`
    : `✗ ${verdict.word} is not playable`;
  return h(
    "div.verdict",
    {},
    h(`p.ruling.${verdict.playable ? "good" : "bad"}`, {}, ruling),
    h("p", {}, [verdict.explanation, ...verdict.advice].join(" ")),
    quotation(verdict) ?? offerToFetch(verdict, again),
  );
}
