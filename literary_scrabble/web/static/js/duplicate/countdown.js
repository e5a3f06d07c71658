// The time left in a round. It counts from what the server said, as a phone's clock may be wrong.
import { h } from "../dom.js";

const TICK_MILLISECONDS = 250;
const RETRY_MILLISECONDS = 2000;
const LAST_SECONDS = 10;

/** @type {(seconds: number) => string} */
const asMinutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export class Countdown {
  /** @type {HTMLElement} */
  element = h("b.countdown", { role: "timer" });
  /** @type {number | null} */
  #deadline = null;
  #askedAt = 0;
  #onTimeUp;

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onTimeUp Called again and again, until `show` gets the round's end.
   */
  constructor(signal, onTimeUp) {
    this.#onTimeUp = onTimeUp;
    const timer = setInterval(() => this.#tick(), TICK_MILLISECONDS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Duplicate} game */
  show({ seconds_left: left, paused }) {
    this.#deadline = left === null || paused ? null : Date.now() + 1000 * left;
    this.#askedAt = 0;
    this.element.hidden = left === null;
    this.#draw(Math.ceil(left ?? 0), paused ? "Paused " : "");
  }

  #tick() {
    if (this.#deadline === null) return;
    const now = Date.now();
    this.#draw(Math.max(0, Math.ceil((this.#deadline - now) / 1000)));
    if (now >= this.#deadline && now - this.#askedAt > RETRY_MILLISECONDS) {
      this.#askedAt = now;
      this.#onTimeUp();
    }
  }

  /** @param {number} seconds */
  #draw(seconds, label = "") {
    this.element.textContent = `${label}${asMinutes(seconds)}`;
    this.element.classList.toggle("bad", seconds <= LAST_SECONDS);
  }
}
