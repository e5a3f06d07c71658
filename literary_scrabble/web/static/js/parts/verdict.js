import { attempt, post } from "../api.js";
import { button, h } from "../dom.js";

// The sentence, or an offer to fetch the text that holds it. `again` runs once it is fetched.
export function quotation(verdict, again) {
  if (verdict.quotation) {
    const { before, word, after } = verdict.quotation;
    return h("blockquote", {}, before, h("mark", {}, word), after);
  }
  const fetchText = attempt(async () => {
    await post(`/books/${verdict.text_to_fetch}/text`);
    await again();
  });
  return (
    verdict.text_to_fetch &&
    h("p.soft", {}, button("Fetch the book’s text to see the sentence", fetchText, "plain"))
  );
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
    quotation(verdict, again),
  );
}
