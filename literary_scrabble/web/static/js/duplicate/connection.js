// One duplicate game on the server. Each request names the round that it was made in.
import { get, post } from "../api.js";

const STALE = 409;

export class DuplicateConnection {
  #onChange;

  /**
   * @param {Duplicate} game
   * @param {(game: Duplicate) => void} onChange Gets every state after this one.
   */
  constructor(game, onChange) {
    this.game = game;
    this.path = `/duplicates/${game.id}`;
    this.#onChange = onChange;
  }

  refresh() {
    return this.#become(get(this.path));
  }

  /** @type {(tiles: Tile[]) => Promise<Preview>} */
  preview(tiles) {
    return post(`${this.path}/preview`, { tiles });
  }

  /** @param {Tile[]} tiles */
  enter(tiles) {
    return this.#send("entries", { tiles });
  }

  /**
   * @param {string} kind
   * @param {object} [details]
   */
  act(kind, details = {}) {
    return this.#send("actions", { kind, ...details });
  }

  /** @type {(part: string, body: object) => Promise<void>} */
  async #send(part, body) {
    try {
      await this.#become(post(`${this.path}/${part}`, { ...body, round: this.game.round }));
    } catch (error) {
      const { status, reason } = /** @type {Refused} */ (error);
      if (status === STALE || reason === "wrong-phase") await this.refresh();
      throw error;
    }
  }

  /** @param {Promise<Duplicate>} reply It is dropped if a newer one has overtaken it. */
  async #become(reply) {
    const before = this.game;
    const game = await reply;
    if (this.game !== before && Date.parse(game.saved) < Date.parse(this.game.saved)) return;
    this.game = game;
    this.#onChange(game);
  }
}
