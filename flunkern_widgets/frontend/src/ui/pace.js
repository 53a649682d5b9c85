// The browser keeps time for the bots: it asks for each move when the one before has been seen.

/** @type {Record<string, { think: number, reveal: number }>} Milliseconds. */
export const PACE = {
  slow: { think: 2600, reveal: 11000 },
  normal: { think: 1200, reveal: 7000 },
  fast: { think: 250, reveal: 2600 },
};

/** One thing that is due. Asking again for the same thing does not restart its clock. */
export class Alarm {
  #what = "";
  #timer = 0;

  /**
   * @param {string} what
   * @param {number} delay
   * @param {() => void} action
   */
  set(what, delay, action) {
    if (what === this.#what) return;
    this.clear();
    this.#what = what;
    this.#timer = setTimeout(() => {
      this.#what = "";
      action();
    }, delay);
  }

  clear() {
    clearTimeout(this.#timer);
    this.#what = "";
  }
}
