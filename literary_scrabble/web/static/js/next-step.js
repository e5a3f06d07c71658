// What to do about a refusal. The server gives the cause, and its own advice is for the terminal.

/** @type {Record<string, string>} */
const BY_REASON = {
  "unknown-book": "Choose another book, or add this one under Shelf.",
  "unknown-game": "Your saved games are listed under Play.",
  "bag-low": "Play or pass instead.",
};

/** @type {Record<number, string>} */
const BY_STATUS = {
  502: "Check the connection of the computer that runs the server, then try again. Rulings and games work without the text.",
  507: "Check that the server's disk has room and that its data folder can be written, then try again.",
};

/**
 * A sentence of advice, or "" where the cause says enough.
 * @param {{status?: number, reason?: string}} refusal
 */
export const nextStep = ({ status = 0, reason = "" }) =>
  BY_REASON[reason] ?? BY_STATUS[status] ?? "";
