// The evening lives in the browser. A kernel only works on it, and may be gone at any moment.
import { MAX_BYTES } from "../ui/files.js";
import { wellFormed } from "../ui/letters.js";

/** @import { Host } from "../ui/host.js" */
/** @import { CompanionScreen } from "./types.js" */

const KEY = "flunkern.evening";
const [DAMAGED, EARLIER, UNANSWERED] = ["damaged", "earlier", "unanswered"].map((part) => `${KEY}.${part}`);
const [MOST_EARLIER, SLOW_MS] = [5, 1500];

export class Keeper {
  /** @type {{ key: string, values: Record<string, string | number> } | null} Why the stored evening did not open. */
  damage = null;
  /** The storage is switched off or full. */
  failing = false;
  /** A tap has had no answer for a while. */
  slow = false;
  #keeps = false;
  /** Nothing is written before the kernel has judged what is there. */
  #ready = false;
  /** @type {string | null} */
  #stored = null;
  #state = 0;
  #waiting = 0;
  #queue = Promise.resolve(true);

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /** @param {string} key */
  #read(key) {
    try {
      return this.#keeps ? localStorage.getItem(key) : null;
    } catch {
      this.failing = true;
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string | null} value
   */
  #write(key, value) {
    try {
      if (!this.#keeps) return true;
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {CompanionScreen} screen */
  show(screen) {
    this.#state = screen.state;
    if (screen.keeps && !this.#keeps) {
      this.#keeps = true;
      addEventListener("storage", this.#catchUp);
      this.#restore().then(() => this.#resend());
    } else if (this.#ready && screen.kept !== this.#stored && !this.#catchUp()) {
      if (screen.replaced) this.#shelve([screen.replaced, ...this.earlier]);
      this.failing = !this.#write(KEY, screen.kept);
      if (!this.failing) this.#stored = screen.kept;
    }
    // The page must not reload by itself then, and offers this for download.
    const { dataset } = document.documentElement;
    if (this.failing && screen.begun) dataset.fkUnsaved = screen.kept;
    else if (screen.keeps) delete dataset.fkUnsaved;
  }

  /** @param {string[]} evenings The oldest give way if there is no room. */
  #shelve(evenings) {
    const kept = [...new Set(evenings)].slice(0, MOST_EARLIER);
    while (!this.#write(EARLIER, JSON.stringify(kept)) && kept.pop());
  }

  /** Another tab may have played on. */
  #catchUp = () => {
    const behind = this.#ready && this.#read(KEY) !== this.#stored;
    if (behind) this.#restore();
    return behind;
  };

  async #restore() {
    this.#ready = false;
    this.#stored = this.#read(KEY);
    const stored = this.#stored === null ? undefined : wellFormed(this.#stored.slice(0, MAX_BYTES + 1));
    const { damaged, state } = await this.host.ask({ type: "restore", stored });
    this.#state = state;
    this.#ready = !damaged || this.#setAside();
    this.damage = damaged ?? this.damage;
    this.host.redraw();
  }

  /** If there is no room for a copy, the damaged evening stays where it is, and nothing new is kept. */
  #setAside() {
    const pieces = [this.#read(DAMAGED), this.#stored].filter((piece) => piece !== null);
    this.failing = !(this.#write(DAMAGED, pieces.join("\n")) && this.#write(KEY, null));
    if (!this.failing) this.#stored = null;
    return !this.failing;
  }

  /** The tap that a dying kernel swallowed. */
  #resend() {
    try {
      const intent = JSON.parse(this.#read(UNANSWERED) ?? "null");
      if (intent?.state === this.#state && !this.damage) this.send(intent);
    } catch {}
    if (!this.#waiting) this.#write(UNANSWERED, null);
  }

  /**
   * Changes go one at a time, each for the state that the one before left. One that fails stops the rest.
   * @param {object} intent
   * @returns {Promise<boolean>} Whether it went through.
   */
  send(intent) {
    if (this.#catchUp()) return Promise.resolve(false);
    const before = this.#waiting++ ? this.#queue : Promise.resolve(true);
    this.#queue = before.then(async (fine) => {
      const stated = { ...intent, state: this.#state };
      if (fine) this.#write(UNANSWERED, JSON.stringify(stated));
      const patience = setTimeout(() => this.#note(true), SLOW_MS);
      const answer = fine ? await this.host.ask(stated) : { failed: true, state: this.#state };
      this.#write(UNANSWERED, null);
      this.#state = answer.state;
      this.#waiting--;
      clearTimeout(patience);
      if (this.slow) this.#note(false);
      return !answer.failed;
    });
    return this.#queue;
  }

  /** @param {boolean} slow */
  #note(slow) {
    this.slow = slow;
    this.host.redraw();
  }

  get busy() {
    return this.#waiting > 0;
  }

  get damaged() {
    return this.damage && !this.#ready ? this.#stored : this.#read(DAMAGED);
  }

  /** @returns {string[]} The files of evenings that were replaced, the latest first. */
  get earlier() {
    try {
      return JSON.parse(this.#read(EARLIER) ?? "[]").filter(
        (/** @type {string} */ file) => JSON.parse(file).scored,
      );
    } catch {
      return [];
    }
  }

  /** @param {string} file */
  async reopen(file) {
    const { failed } = await this.host.ask({ type: "open", file });
    if (!failed) this.#shelve(this.earlier.filter((other) => other !== file));
    this.host.redraw();
  }

  discardDamaged() {
    this.#write(DAMAGED, null);
    if (!this.#ready) {
      this.#write(KEY, null);
      this.#restore();
    }
    this.damage = null;
    this.host.redraw();
  }

  stop() {
    removeEventListener("storage", this.#catchUp);
  }
}
