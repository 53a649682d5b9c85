// The evening lives in the browser. A kernel only works on it, and may be gone at any moment.
import { MAX_BYTES } from "../files.js";

/** @import { Host } from "../host.js" */
/** @import { CompanionScreen } from "./types.js" */

const KEY = "flunkern.evening";
const [DAMAGED, PREVIOUS, UNANSWERED] = ["damaged", "previous", "unanswered"].map((part) => `${KEY}.${part}`);

export class Keeper {
  /** @type {{ key: string, values: Record<string, string | number> } | null} Why the stored evening did not open. */
  damage = null;
  /** The storage is switched off or full. */
  failing = false;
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
      if (screen.replaced) this.#write(PREVIOUS, screen.replaced);
      this.failing = !this.#write(KEY, screen.kept);
      if (!this.failing) this.#stored = screen.kept;
    }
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
    const stored = this.#stored?.slice(0, MAX_BYTES + 1).toWellFormed();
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
      const answer = fine ? await this.host.ask(stated) : { failed: true, state: this.#state };
      this.#write(UNANSWERED, null);
      this.#state = answer.state;
      this.#waiting--;
      return !answer.failed;
    });
    return this.#queue;
  }

  get busy() {
    return this.#waiting > 0;
  }

  get damaged() {
    return this.damage && !this.#ready ? this.#stored : this.#read(DAMAGED);
  }

  get previous() {
    return this.#read(PREVIOUS);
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
