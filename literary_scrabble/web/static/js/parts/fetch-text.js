// Downloading a classic's text, with its progress and any failure shown where it was asked for.
import { explained, Refusal, request } from "../api.js";
import { button, fill, h } from "../dom.js";
import { Late, viewReplies } from "../late.js";

const WAITING = "Fetching the text from Project Gutenberg. A slow mirror can take a minute.";

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * One at a time: a browser keeps few connections to a server, and the judge needs one.
 * @param {string} book
 */
function download(book) {
  const send = () => request("POST", `/books/${encodeURIComponent(book)}/text`);
  latest = latest.then(send, send);
  return latest;
}

/**
 * @param {string} book
 * @param {() => unknown} then Runs once the text is there.
 * @returns {HTMLElement}
 */
export function fetchTextOffer(book, then, label = "Fetch the text for its sentence") {
  const offer = h("span.host-only", { "aria-live": "polite" }, button(label, fetchText, "plain"));

  async function fetchText() {
    fill(offer, WAITING, h("progress", { "aria-label": "Fetching the text" }));
    try {
      await viewReplies.reply(download(book));
      if (offer.isConnected) await then();
    } catch (error) {
      if (error instanceof Late) return;
      if (!(error instanceof Refusal)) throw error;
      fill(
        offer,
        h("span.bad", {}, explained(error)),
        " ",
        button("Try again", fetchText, "plain"),
      );
    }
  }

  return offer;
}
