// The evening lives in the browser. A kernel only works on it, and may be gone at any moment.
import { browserStore as store } from "../transport/store.js";
import { MAX_BYTES } from "../ui/files.js";

/** @import { Notice } from "../screens/game.js" */

const [KEY, EARLIER] = ["evening", "evening.earlier"];
const MOST_EARLIER = 5;

export const outbox = { store, key: `${KEY}.outbox`, besideSnapshot: true };

/** The client's memory for this evening, and the few before it. */
export class Evenings {
  /** @type {Notice | null} Why the stored evening did not open. */
  damage = null;
  /** @type {string | null} What this tab last read or wrote. */
  #known = null;

  /** Another tab has played on. */
  get behind() {
    return store.get(KEY) !== this.#known;
  }

  get failing() {
    return !store.keeps(KEY);
  }

  load() {
    this.#known = store.get(KEY);
    return this.#known?.slice(0, MAX_BYTES + 1) ?? null;
  }

  /**
   * @param {string} file
   * @param {import("../screens/companion.js").CompanionScreen} screen
   */
  save(file, { replaced, begun }) {
    if (file === this.#known) return true;
    if (this.behind) return false;
    if (replaced) this.#keepEarlier([replaced, ...this.earlier]);
    this.#known = file;
    // The page must not reload by itself then, and offers this for download.
    const { dataset } = document.documentElement;
    if (!store.set(KEY, file) && begun) dataset.fkUnsaved = file;
    else delete dataset.fkUnsaved;
    return true;
  }

  /** @param {Notice} why */
  refused(why) {
    this.damage = why;
    store.setAside(KEY);
    this.#known = null;
  }

  get damaged() {
    return store.get(`${KEY}.damaged`);
  }

  discardDamaged() {
    this.damage = null;
    store.discardDamaged(KEY);
  }

  /** @returns {string[]} The files of evenings that were replaced, the latest first. */
  get earlier() {
    try {
      return store.json(EARLIER).filter((/** @type {string} */ file) => JSON.parse(file).scored);
    } catch {
      return [];
    }
  }

  /** @param {string} file */
  reopened(file) {
    this.#keepEarlier(this.earlier.filter((other) => other !== file));
  }

  /** @param {string[]} files The oldest give way if there is no room. */
  #keepEarlier(files) {
    const kept = [...new Set(files)].slice(0, MOST_EARLIER);
    while (!store.set(EARLIER, JSON.stringify(kept)) && kept.pop());
  }
}
