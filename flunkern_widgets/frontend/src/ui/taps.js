// A tap changes the screen, so the second half of a double tap would hit whatever is there by then.
// Every button is guarded. `data-tap` on it or around it marks those that do nothing secret or irreversible:
// "brisk" may follow soon, and "repeat" may also be pressed as fast as a finger can.

// Milliseconds.
const [GUARDED, BRISK] = [800, 300];
// Pixels.
const [MOUSE, FINGER] = [4, 30];

/**
 * `guardedUntil` is later if the screen was slow to change.
 * @type {{ x: number, y: number, at: number, guardedUntil: number, control: Element, handling: boolean } | null}
 */
let last = null;
/** @type {Event | undefined} */
let lastEvent;

/**
 * @param {MouseEvent} event
 * @param {number} reach
 */
const near = (event, reach) => last && Math.hypot(event.clientX - last.x, event.clientY - last.y) < reach;

/**
 * @param {PointerEvent} event
 * @param {Element} control
 */
function isSecondHalf(event, control) {
  if (!last || !near(event, event.pointerType === "mouse" ? MOUSE : FINGER)) return false;
  const mark = control.closest("[data-tap]")?.getAttribute("data-tap");
  if (mark === "repeat" && control === last.control) return false;
  return event.timeStamp < (mark ? last.at + BRISK : last.guardedUntil);
}

/** @param {PointerEvent} event */
function onClick(event) {
  const control = /** @type {Element} */ (event.target).closest("button, a.fk-button");
  // A key's click has no `detail`.
  if (!control || !event.detail) return;
  // A guarded dialog in a guarded page hears each click twice.
  if (event === lastEvent) return;
  lastEvent = event;
  if (isSecondHalf(event, control)) {
    event.stopImmediatePropagation();
    event.preventDefault();
    return;
  }
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const tap = { x, y, at, guardedUntil: at + GUARDED, control, handling: true };
  last = tap;
  setTimeout(() => Object.assign(tap, { handling: false }));
}

/** @param {PointerEvent} event A mouse that has been elsewhere comes back on purpose. */
function onMove(event) {
  if (event.pointerType === "mouse" && !near(event, FINGER)) last = null;
}

/**
 * Also swallows a held Enter key.
 * @param {HTMLElement} root
 */
export function guardTaps(root) {
  root.addEventListener("click", onClick, { capture: true });
  document.addEventListener("pointermove", onMove);
  root.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
}

/**
 * If a tap asked for this reply, what comes with it has to be seen before it can be hit.
 * @template T
 * @param {Promise<T>} reply
 */
export function guardReply(reply) {
  const tap = last;
  if (tap?.handling) {
    reply.then(() => {
      tap.guardedUntil = Math.max(tap.guardedUntil, performance.now() + BRISK);
    });
  }
  return reply;
}
