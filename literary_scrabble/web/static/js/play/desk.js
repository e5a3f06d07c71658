// The board and the rack: placing tiles by dragging, tapping or typing.
import { fill, h } from "../dom.js";
import { BoardGrid } from "../parts/board.js";
import { tile, tileLabel } from "../parts/tile.js";
import { chooseLetter } from "./dialogs.js";
import { Draft } from "./draft.js";
import { enableDragging } from "./dragging.js";

export class Desk {
  selected = null;

  constructor(equipment, { onChange, onCommit, onMissing }) {
    Object.assign(this, { values: equipment.values, onChange, onCommit, onMissing });
    this.board = new BoardGrid(equipment, {
      onPick: (square) => this.#tapSquare(square),
      onKey: (key) => this.#type(key),
    });
    this.rack = h("div.rack", { role: "group", "aria-label": "Your rack" });
    this.element = h("div", {}, this.board.element, this.rack);
    enableDragging(this.element, (target) => this.#pickUp(target));
  }

  show(game) {
    this.game = game;
    this.draft = new Draft(game);
    this.rack.hidden = !game.rack;
    this.board.hideCursor();
    this.update();
  }

  // Makes a change to the draft, if one is given, and shows the result.
  update(change = () => {}) {
    change(this.draft);
    this.selected = null;
    this.draft.keep();
    this.board.draw(this.game.rows, this.draft.tiles, this.game.latest_squares);
    this.#drawRack();
    this.onChange();
  }

  recall() {
    this.board.hideCursor();
    this.update((draft) => draft.recallAll());
  }

  #drawRack() {
    const hadFocus = [...this.rack.children].indexOf(document.activeElement);
    const slotButton = (slot) =>
      h(
        "button",
        {
          type: "button",
          disabled: Boolean(slot.placed),
          "aria-label": `${tileLabel(slot.tile, this.values)}${slot.placed ? ", on the board" : ""}`,
          "aria-pressed": String(slot === this.selected),
          onclick: () => this.#tapTile(slot),
        },
        !slot.placed && tile(slot.tile, this.values),
      );
    fill(this.rack, this.draft.slots.map(slotButton));
    if (hadFocus < 0) return;
    const spare = [...this.rack.children].filter((one) => !one.disabled);
    (spare.find((one) => this.#rackIndex(one) >= hadFocus) ?? spare.at(-1) ?? this.board).focus();
  }

  #isFree(square) {
    return this.game.rows[square.row][square.column] === "." && !this.draft.at(square);
  }

  #nextFree(square) {
    while (square && !this.#isFree(square)) square = this.board.along(square, 1);
    return square;
  }

  async #put(slot, square, letter = slot.placed?.letter) {
    if (slot.tile === "?") letter ??= await chooseLetter();
    if (slot.tile !== "?" || letter) this.update((draft) => draft.place(slot, square, letter));
  }

  async #putAtCursor(slot, letter) {
    const square = this.#nextFree(this.board.cursor);
    if (!square) return;
    await this.#put(slot, square, letter);
    if (slot.placed) this.board.moveTo(this.board.along(square, 1) ?? square);
  }

  #tapTile(slot) {
    if (this.board.showsCursor) return this.#putAtCursor(slot);
    this.selected = this.selected === slot ? null : slot;
    this.#drawRack();
  }

  #tapSquare(square) {
    const lying = this.draft.at(square);
    if (lying) this.update(() => (lying.placed = null));
    else if (this.selected && this.#isFree(square)) this.#put(this.selected, square);
    else return !this.game.rack;
    return true;
  }

  #type(key) {
    if (!this.game.rack) return false;
    if (/^[a-z?]$/i.test(key)) this.#typeLetter(key.toUpperCase());
    else if (key === "Backspace" || key === "Delete") this.#takeBack();
    else if (key === "Escape") this.update((draft) => draft.recallAll());
    else if (key === "Enter") this.onCommit();
    else return false;
    return true;
  }

  #typeLetter(letter) {
    const { cursor } = this.board;
    // People type the whole word, so a letter that is already there is stepped over.
    if (this.game.rows[cursor.row][cursor.column].toUpperCase() === letter) {
      return this.board.moveTo(this.board.along(cursor, 1) ?? cursor);
    }
    const slot = this.draft.spare(letter) ?? this.draft.spare("?");
    if (slot) this.#putAtCursor(slot, letter === "?" ? undefined : letter);
    else this.onMissing(letter === "?" ? "blank" : letter);
  }

  #takeBack() {
    const slot = this.draft.at(this.board.cursor) ?? this.draft.latest;
    if (!slot) return;
    this.board.moveTo(slot.placed);
    this.update(() => (slot.placed = null));
  }

  #rackIndex(element) {
    return [...this.rack.children].indexOf(element?.closest("button"));
  }

  #pickUp(target) {
    const from = this.board.squareOf(target);
    const slot = from ? this.draft.at(from) : this.draft.slots[this.#rackIndex(target)];
    if (!slot || (!from && slot.placed)) return null;
    const drop = (under) => {
      const square = this.board.squareOf(under);
      if (square) return this.#isFree(square) && this.#put(slot, square);
      const index = this.#rackIndex(under);
      this.update((draft) => {
        slot.placed = null;
        if (index >= 0) draft.reorder(slot, index);
      });
    };
    return { picture: tile(slot.placed?.letter ?? slot.tile, this.values, "ghost"), drop };
  }
}
