// What sharing adds to the view of a game.
import { HostPanel } from "./host-panel.js";
import { follow } from "./live.js";
import { visitor } from "./visitor.js";

/**
 * On a server that shares: keeps the view up to date, and gives the host's panel to the host.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(wasCutOff: boolean) => Promise<unknown>} refresh
 * @param {{open?: boolean, largeBoard?: string}} [panelOptions]
 * @returns {Promise<HTMLElement | undefined>}
 */
export async function shareView(id, signal, refresh, panelOptions) {
  if (!visitor.sharing) return;
  const panel = visitor.is_host ? new HostPanel(id, panelOptions) : null;
  await panel?.refresh();
  follow(id, signal, (/** @type {boolean} */ wasCutOff) =>
    Promise.all([refresh(wasCutOff), panel?.refresh()]),
  );
  return panel?.element;
}
