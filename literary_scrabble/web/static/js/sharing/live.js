// Keeping a view up to date, through sleep, a lost network and a restart of the server.
import { clearProblem, Refusal, showProblem } from "../api.js";
import { h } from "../dom.js";
import { leaveIfShutOut } from "./visitor.js";

const RETRY_MILLISECONDS = 1000;
/** The server speaks every five seconds. A dead connection can look open for minutes. */
const SILENCE_MILLISECONDS = 12_000;
const DELETED = 404;

/**
 * Calls `refresh` at each change of a game, and on each return to it, until `signal` aborts.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(wasCutOff: boolean) => Promise<unknown>} refresh
 */
export function follow(id, signal, refresh) {
  const banner = h("p.reconnecting", {}, "Reconnecting… Your place is kept.");
  /** @type {EventSource | undefined} */
  let source;
  let [timer, hasEnded] = [0, signal.aborted];

  /** @type {(next: () => void, milliseconds: number) => void} */
  function unlessHeardFrom(next, milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(next, milliseconds);
  }

  function hangUp() {
    source?.close();
    clearTimeout(timer);
  }

  function end() {
    hasEnded = true;
    hangUp();
    banner.remove();
  }

  function retry() {
    if (hasEnded) return;
    hangUp();
    document.body.append(banner);
    unlessHeardFrom(connect, RETRY_MILLISECONDS);
  }

  async function catchUp() {
    const wasCutOff = banner.isConnected;
    try {
      await refresh(wasCutOff);
      banner.remove();
      if (wasCutOff) clearProblem();
    } catch (caught) {
      const error = /** @type {Refused} */ (caught);
      if (caught instanceof Refusal && !error.status) return retry();
      if (leaveIfShutOut(error)) return end();
      if (error.status === DELETED) end();
      showProblem(error);
    }
  }

  function connect() {
    hangUp();
    // A browser has only six connections to a server, so a hidden tab gives its own back.
    if (hasEnded || document.hidden) return;
    const stream = new EventSource(`/api/v1/games/${id}/events`);
    const changed = inTurn(catchUp);
    source = stream;
    unlessHeardFrom(retry, SILENCE_MILLISECONDS);
    stream.onmessage = ({ data }) => {
      unlessHeardFrom(retry, SILENCE_MILLISECONDS);
      if (data === "changed") changed();
    };
    stream.onerror = () => {
      const wasRefused = stream.readyState === EventSource.CLOSED;
      retry();
      if (wasRefused) changed(); // A stream does not say why. The game's own route does.
    };
  }

  signal.addEventListener("abort", end);
  addEventListener("offline", retry, { signal });
  addEventListener("online", connect, { signal });
  document.addEventListener("visibilitychange", connect, { signal });
  connect();
}

/**
 * Calls that come while `work` runs make it run once more afterwards.
 * @param {() => Promise<void>} work
 */
function inTurn(work) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
}
