import { clearProblem, showProblem } from "../api.js";
import { fill, form, h } from "../dom.js";
import { newestOnly } from "../late.js";

// A form with its answer below. Only the latest asking is shown, and `refresh` asks again, so
// that no answer outlives its book.
export function question(fields, action, answer) {
  const result = h("div", { "aria-live": "polite" });
  const replies = newestOnly();
  let latest = null;

  function clear() {
    latest = null;
    replies.drop();
    fill(result);
  }

  async function ask() {
    clear();
    clearProblem();
    const mine = (latest = replies.reply(answer(ask, replies.reply)).catch(showProblem));
    const shown = await mine;
    if (mine === latest) fill(result, shown);
  }

  const element = form(ask, h("div.row", {}, fields, h("button.primary", {}, action)), result);
  element.classList.add("narrow");
  return { element, clear, refresh: () => latest && ask() };
}
