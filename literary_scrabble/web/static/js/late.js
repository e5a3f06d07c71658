// Replies that come after their question has lost its point.

/** Thrown in place of such a reply, or of its error. Nothing shows it. */
export class Late extends Error {}

/** `reply(promise)` settles as the promise does, unless `drop` has been called meanwhile. */
export function newestOnly() {
  let drops = 0;
  return {
    drop() {
      drops += 1;
    },
    /** @type {<T>(promise: Promise<T>) => Promise<T>} */
    reply(promise) {
      const before = drops;
      return promise.finally(() => {
        if (drops !== before) throw new Late();
      });
    },
  };
}

/** The replies that the view on show waits for. The router drops them when the view is left. */
export const viewReplies = newestOnly();
