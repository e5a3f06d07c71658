// One game on the server. Each request names the state that it was made in.
import { get, post, Refusal } from "../api.js";
import { Late, newestOnly } from "../late.js";

const STALE = 409;

/** @param {unknown} error */
const isStale = (error) =>
  error instanceof Refusal && /** @type {Refused} */ (error).status === STALE;

export class Connection {
  #current = newestOnly();
  #isActing = false;
  /** @type {Promise<unknown>} Settles once the latest action has. */
  #acted = Promise.resolve();
  /** Whether moves from other devices are expected, and so are no cause for a message. */
  #isLive = false;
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
    const asked = this.#ask((stamp) => {
      this.#current.drop();
      this.#isActing = true;
      const sent = post(`${this.#path}/actions`, { ...stamp, kind, ...details });
      return sent.finally(() => (this.#isActing = false));
    }, kind !== "continue");
    const done = asked.then((game) => this.#become(game));
    this.#acted = done.catch(() => {});
    await done;
  }

  /**
   * @param {boolean} redraw Even if nothing has changed.
   * @returns {Promise<void>}
   */
  async catchUp(redraw) {
    this.#isLive = true;
    await this.#acted;
    /** @type {Game} */
    const found = await get(this.#path);
    const { revision, own_seats: seats, rack, unseen } = this.game;
    if (this.#isActing) return this.catchUp(redraw);
    if (found.revision < revision) return;
    // A rack that was shown on request stays shown for as long as its turn lasts.
    const isSameTurn = found.revision === revision && String(found.own_seats) === String(seats);
    const game = isSameTurn && found.rack === null ? { ...found, rack, unseen } : found;
    if (redraw || JSON.stringify(game) !== JSON.stringify(this.game)) this.#become(game);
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
   * @param {boolean} [isMove] Its player must always be told that it was not made.
   */
  async #ask(send, isMove = false) {
    if (this.#isActing) throw new Late();
    try {
      return await this.#current.reply(send({ revision: this.game.revision }));
    } catch (error) {
      if (!isStale(error)) throw error;
      this.#become(await this.#current.reply(get(this.#path)));
      throw this.#isLive && !isMove ? new Late() : error;
    }
  }
}
