// The rack, and which of its tiles lie on the board unplayed.
import { recall, remember } from "../memory.js";
import { isBlank } from "../parts/tile.js";

export class Draft {
  // Each slot is {tile, placed}, where placed is null or {row, column, letter, order}.
  constructor(game) {
    this.key = `draft/${game.id}`;
    this.stamp = `${game.revision}/${game.rack}`;
    const kept = recall(this.key, {}, "sessionStorage");
    this.slots =
      kept.stamp === this.stamp
        ? kept.slots
        : [...(game.rack ?? "")].map((tile) => ({ tile, placed: null }));
  }

  get tiles() {
    return this.#laid().map(({ placed: { row, column, letter } }) => ({ row, column, letter }));
  }

  get latest() {
    return this.#laid().at(-1);
  }

  at({ row, column }) {
    return this.slots.find(({ placed }) => placed?.row === row && placed?.column === column);
  }

  spare(tile) {
    return this.slots.find((slot) => !slot.placed && slot.tile === tile);
  }

  place(slot, { row, column }, letter) {
    const order = (this.latest?.placed.order ?? 0) + 1;
    slot.placed = {
      row,
      column,
      order,
      letter: slot.tile === "?" ? letter.toLowerCase() : slot.tile,
    };
  }

  recallAll() {
    for (const slot of this.slots) slot.placed = null;
  }

  lay(tiles) {
    this.recallAll();
    for (const one of tiles)
      this.place(this.spare(isBlank(one.letter) ? "?" : one.letter), one, one.letter);
  }

  reorder(slot, index) {
    this.slots.splice(index, 0, ...this.slots.splice(this.slots.indexOf(slot), 1));
  }

  shuffle() {
    this.slots.forEach((_, n) => this.reorder(this.slots[n], Math.floor(Math.random() * (n + 1))));
  }

  // So that a reload loses no placed tile.
  keep() {
    if (this.slots.length)
      remember(this.key, { stamp: this.stamp, slots: this.slots }, "sessionStorage");
  }

  #laid() {
    return this.slots.filter((slot) => slot.placed).sort((a, b) => a.placed.order - b.placed.order);
  }
}
