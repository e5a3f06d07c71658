import { attempt } from "../api.js";
import { fill, form, h } from "../dom.js";

// A form with its answer below. `refresh` asks again, so that no answer outlives its book.
export function question(fields, action, answer) {
  const result = h("div", { "aria-live": "polite" });
  const ask = attempt(async () => {
    fill(result);
    fill(result, await answer(ask));
  });
  const element = form(ask, h("div.row", {}, fields, h("button.primary", {}, action)), result);
  element.classList.add("narrow");
  return { element, refresh: () => result.firstChild && ask(), clear: () => fill(result) };
}
