// Keeps the screen on. Browsers allow that on HTTPS and on localhost, and take it back when a tab is hidden.

export class Awake {
  /** @type {WakeLockSentinel | null} */
  #lock = null;
  #stopped = false;

  constructor() {
    // Some browsers want a tap first.
    for (const type of ["visibilitychange", "click"]) document.addEventListener(type, this.#ask);
    this.#ask();
  }

  #ask = async () => {
    if (this.held || document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (this.#stopped || this.held) lock?.release();
    else this.#lock = lock ?? null;
  };

  get held() {
    return this.#lock !== null && !this.#lock.released;
  }

  stop() {
    this.#stopped = true;
    for (const type of ["visibilitychange", "click"]) document.removeEventListener(type, this.#ask);
    this.#lock?.release();
  }
}
