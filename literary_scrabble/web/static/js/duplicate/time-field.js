import { field, h } from "../dom.js";

/**
 * The time for each round. Empty is no limit.
 * @param {number | null} initial
 */
export function timeField(initial) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "number",
    min: 5,
    max: 3600,
    value: initial,
    placeholder: "no limit",
  });
  const seconds = () => (input.value ? input.valueAsNumber : null);
  return { element: field("Seconds a round", input), seconds };
}
