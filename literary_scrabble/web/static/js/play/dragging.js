// Dragging with a mouse or a finger. A press that does not move is left to be a click.

const SLACK_PIXELS = 6;

// pickUp(element) gives {picture, drop(elementUnderPointer)}, or nothing if there is no tile there.
export function enableDragging(area, pickUp) {
  area.addEventListener("pointerdown", (press) => {
    const held = press.button === 0 && pickUp(press.target);
    if (!held) return;
    const listening = new AbortController();
    const on = (type, handler) => addEventListener(type, handler, { signal: listening.signal });
    const finish = () => {
      listening.abort();
      held.picture.remove();
    };
    on("pointermove", ({ clientX, clientY }) => {
      if (Math.hypot(clientX - press.clientX, clientY - press.clientY) > SLACK_PIXELS)
        document.body.append(held.picture);
      Object.assign(held.picture.style, { left: `${clientX}px`, top: `${clientY}px` });
    });
    on("pointercancel", finish);
    on("pointerup", ({ clientX, clientY }) => {
      const moved = held.picture.isConnected;
      finish();
      if (moved) held.drop(document.elementFromPoint(clientX, clientY));
    });
  });
}
