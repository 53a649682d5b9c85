// The browser's storage, which may be switched off or full. What it refuses is held until the page closes.

const PREFIX = "flunkern.";

export class Store {
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** @type {Set<string>} Keys whose damaged content has no copy, and so must not be overwritten. */
  #protected = new Set();
  #area;

  /** @param {() => Storage} area Even asking for it can fail. */
  constructor(area) {
    this.#area = area;
  }

  /** @param {string} key */
  get(key) {
    try {
      if (!this.#unsaved.has(key)) return this.#area().getItem(PREFIX + key);
    } catch {
      this.#unsaved.set(key, null);
    }
    return this.#unsaved.get(key) ?? null;
  }

  /**
   * @param {string} key
   * @returns {any} Null if there is none, or it is no JSON.
   */
  json(key) {
    try {
      return JSON.parse(this.get(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string | null} value
   * @returns {boolean} Whether it outlasts the page.
   */
  set(key, value) {
    this.#unsaved.set(key, value);
    if (this.#protected.has(key)) return false;
    try {
      if (value === null) this.#area().removeItem(PREFIX + key);
      else this.#area().setItem(PREFIX + key, value);
      this.#unsaved.delete(key);
    } catch {}
    return this.keeps(key);
  }

  /** @param {string} key False once the browser has refused it. */
  keeps(key) {
    return !this.#unsaved.has(key);
  }

  /** @param {string} key Its content moves to the end of `key.damaged`, for the user to download. */
  setAside(key) {
    const pieces = [this.get(`${key}.damaged`), this.get(key)].filter((piece) => piece !== null);
    if (!this.set(`${key}.damaged`, pieces.join("\n"))) this.#protected.add(key);
    this.set(key, null);
  }

  /** @param {string} key */
  discardDamaged(key) {
    this.set(`${key}.damaged`, null);
    if (this.#protected.delete(key)) this.set(key, this.get(key));
  }

  /** @param {string} start Removes every key that begins so. */
  clear(start) {
    const keys = [...this.#unsaved.keys()];
    try {
      const ours = Object.keys(this.#area()).filter((key) => key.startsWith(PREFIX));
      keys.push(...ours.map((key) => key.slice(PREFIX.length)));
    } catch {}
    for (const key of keys.filter((key) => key.startsWith(start))) {
      this.#protected.delete(key);
      this.set(key, null);
    }
  }
}

export const browserStore = new Store(() => localStorage);
/** It survives a reload, and ends with the tab. */
export const tabStore = new Store(() => sessionStorage);
