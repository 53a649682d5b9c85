// On the site, a game's file is in the browser's storage.
import { browserStore as store } from "../transport/store.js";
import { tell, untell } from "./notices.js";

const LIST = "tables";
const MOST = 30;

export class KeptTable {
  #prefix;
  /** @type {string | null} */
  #key = null;
  /** @type {string | null} */
  #written = null;

  /**
   * @param {string} page
   * @param {string} game
   */
  constructor(page, game) {
    this.#prefix = `table@${page}/${game}/`;
  }

  /** @returns {string[]} The keys of all games, the latest first. */
  get #listed() {
    const keys = store.json(LIST);
    return Array.isArray(keys) ? keys.map(String) : [];
  }

  /** This tab's files, by what its address asked for. */
  get files() {
    const keys = this.#listed.filter((key) => key.startsWith(this.#prefix) && store.get(key) !== null);
    return Object.fromEntries(keys.map((key) => [key.slice(this.#prefix.length), store.get(key)]));
  }

  /** Another tab has played on. */
  get taken() {
    return this.#key !== null && store.get(this.#key) !== this.#written;
  }

  /** @param {{ name: string, content: string | null, damaged: boolean }} table */
  keep({ name, content, damaged }) {
    const key = this.#prefix + name;
    if (damaged) store.setAside(key);
    if (content === null || content === this.#written) return;
    [this.#key, this.#written] = [key, content];
    if (this.#listed[0] !== key) {
      const keys = [key, ...this.#listed.filter((other) => other !== key)];
      for (const oldest of keys.splice(MOST)) store.clear(oldest);
      store.set(LIST, JSON.stringify(keys));
    }
    if (store.set(key, content) && store.keeps(LIST)) untell("site.not_kept");
    else if (!document.querySelector('[data-about="site.not_kept"]')) tell("site.not_kept");
  }
}
