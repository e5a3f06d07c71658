// One game on the server. Each request names the state that it was made in.
import { get, post, Refusal } from "../api.js";
import { Late, newestOnly } from "../late.js";

const STALE = 409;

export class Connection {
  #current = newestOnly();
  #isActing = false;
  #path;
  #onChange;

  /**
   * @param {string} path
   * @param {(game: Game) => void} onChange Gets every state after the first.
   */
  static async open(path, onChange) {
    return new Connection(path, await get(path), onChange);
  }

  /**
   * @param {string} path
   * @param {Game} game
   * @param {(game: Game) => void} onChange
   */
  constructor(path, game, onChange) {
    this.#path = path;
    this.game = game;
    this.#onChange = onChange;
  }

  /**
   * @param {string} part Such as "/hints".
   * @param {object} [query]
   */
  look(part, query = {}) {
    return this.#ask((stamp) => get(`${this.#path}${part}`, { ...stamp, ...query }));
  }

  /** @type {(tiles: Tile[]) => Promise<Preview>} */
  preview(tiles) {
    return this.#ask((stamp) => post(`${this.#path}/preview`, { tiles }, stamp));
  }

  /**
   * @param {string} kind
   * @param {object} [details]
   */
  async act(kind, details = {}) {
    const game = await this.#ask((stamp) => {
      this.#current.drop();
      this.#isActing = true;
      const sent = post(`${this.#path}/actions`, { ...stamp, kind, ...details });
      return sent.finally(() => (this.#isActing = false));
    });
    this.#become(game);
  }

  async showRack() {
    this.#become(await this.look("", { reveal: true }));
  }

  hideRack() {
    if (!this.#isActing) this.#become({ ...this.game, rack: null, unseen: null });
  }

  /** @param {Game} game */
  #become(game) {
    this.#current.drop();
    this.game = game;
    this.#onChange(game);
  }

  /**
   * A reply about a state that this page has left is dropped. If another page has moved the game
   * on, this one catches up.
   * @template T
   * @param {(stamp: {revision: number}) => Promise<T>} send
   */
  async #ask(send) {
    if (this.#isActing) throw new Late();
    try {
      return await this.#current.reply(send({ revision: this.game.revision }));
    } catch (error) {
      if (error instanceof Refusal && /** @type {Refused} */ (error).status === STALE) {
        this.#become(await this.#current.reply(get(this.#path)));
      }
      throw error;
    }
  }
}
