// Racks that are only looked at.
import { h } from "../dom.js";
import { tile, tileLabel } from "../parts/tile.js";

/** @type {(rack: string, equipment: Equipment) => HTMLElement} */
export function shownRack(rack, { values }) {
  const label = [...rack].map((letter) => tileLabel(letter, values)).join("; ");
  const tiles = [...rack].map((letter) => h("span", {}, tile(letter, values)));
  return h("div.rack.shown", { role: "img", "aria-label": label }, tiles);
}

/**
 * The tiles that each player still held at the end.
 * @type {(game: Pick<Game, "players" | "tiles_left">, equipment: Equipment) => unknown}
 */
export const tilesLeft = ({ players, tiles_left: racks }, equipment) =>
  racks?.map(
    (rack, seat) =>
      rack &&
      h("div.tiles-left", {}, `${players[seat].name} had left:`, shownRack(rack, equipment)),
  );
