// The tiles that lie on the board unplayed, and the rack that they came from.
import { isBlank } from "../parts/tile.js";

/** In place of a rack that nobody knows: every tile is on offer, any number of times. */
export const ANY_TILE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?";

/**
 * `slot` is the tile's index in the rack as it was dealt.
 * @typedef {Tile & {slot: number}} LaidTile
 */

/** @type {(a: Square, b: Square) => boolean} */
export const sameSquare = (a, b) => a.row === b.row && a.column === b.column;

/** @type {(rows: string[], tiles: Tile[]) => string[]} */
export const withTiles = (rows, tiles) =>
  rows.map((letters, row) =>
    [...letters]
      .map((old, column) => tiles.find((tile) => sameSquare(tile, { row, column }))?.letter ?? old)
      .join(""),
  );

/** @type {(rows: string[]) => Tile[]} */
export const tilesOn = (rows) =>
  rows
    .flatMap((letters, row) => [...letters].map((letter, column) => ({ row, column, letter })))
    .filter(({ letter }) => letter !== ".");

export class Draft {
  /**
   * In the order of laying. It is replaced and never changed, so an old value can be put back.
   * @type {LaidTile[]}
   */
  laid = [];

  /** @param {string} rack */
  constructor(rack) {
    this.rack = rack;
    this.isEndless = rack === ANY_TILE;
    /** The slots as the player has arranged them. */
    this.order = [...rack].map((_, slot) => slot);
  }

  /** @returns {Tile[]} */
  get tiles() {
    return this.laid.map(({ row, column, letter }) => ({ row, column, letter }));
  }

  /** @param {Square} square */
  at(square) {
    return this.laid.find((tile) => sameSquare(tile, square));
  }

  /** @param {number} slot */
  isSpare(slot) {
    return this.isEndless || !this.laid.some((tile) => tile.slot === slot);
  }

  /** @param {string} tile */
  spareSlot(tile) {
    return this.order.find((slot) => this.rack[slot] === tile && this.isSpare(slot));
  }

  /** @type {(slot: number, square: Square, letter: string) => void} */
  place(slot, { row, column }, letter) {
    this.takeBack({ row, column });
    const shown = this.rack[slot] === "?" ? letter.toLowerCase() : this.rack[slot];
    this.laid = [...this.laid, { row, column, letter: shown, slot }];
  }

  /** @param {Square} square */
  takeBack(square) {
    this.laid = this.laid.filter((tile) => !sameSquare(tile, square));
  }

  /** @param {Tile[]} tiles These, in place of all that are laid. */
  lay(tiles) {
    this.laid = [];
    for (const tile of tiles) {
      const slot = this.spareSlot(isBlank(tile.letter) ? "?" : tile.letter);
      if (slot !== undefined) this.place(slot, tile, tile.letter);
    }
  }

  /** @type {(slot: number, index: number) => void} */
  reorder(slot, index) {
    this.order.splice(this.order.indexOf(slot), 1);
    this.order.splice(index, 0, slot);
  }

  shuffle() {
    for (const [n, slot] of [...this.order].entries()) {
      this.reorder(slot, Math.floor(Math.random() * (n + 1)));
    }
  }
}
