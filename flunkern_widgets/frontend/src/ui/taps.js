// A press changes the screen, so the second half of a double tap would hit whatever appeared there.

const DOUBLE_TAP_MS = 400;

/**
 * Swallows such second presses, and a held Enter key. Pressing one button again and again still works.
 * @param {HTMLElement} root
 */
export function catchSlips(root) {
  /** @type {{ event: MouseEvent, button: Element } | null} */
  let last = null;
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button || !event.detail) return;
    const reach = /** @type {PointerEvent} */ (event).pointerType === "mouse" ? 4 : 30;
    const slipped =
      last &&
      last.button !== button &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < reach;
    if (slipped) event.stopPropagation();
    else last = { event, button };
  };
  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
}
