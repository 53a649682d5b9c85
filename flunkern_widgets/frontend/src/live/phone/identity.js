// All that a phone keeps: a secret that it made up, and the code of its last class.
import { browserStore } from "../../transport/store.js";

const [KEY, VERSION] = ["join", 1];

const secret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

export class Identity {
  token = secret();
  code = "";
  #saved = "";

  constructor() {
    const { version, token, code } = browserStore.json(KEY) ?? {};
    if (version === VERSION && /^\w{32}$/.test(token)) [this.token, this.code] = [token, `${code}`];
  }

  load() {
    return { code: this.code, token: this.token };
  }

  /** @param {{ code: string }} snapshot */
  save({ code }) {
    const json = JSON.stringify({ version: VERSION, token: this.token, code });
    // Every frame brings the code, and must not undo what another tab has stored since.
    if (json !== this.#saved) browserStore.set(KEY, json);
    [this.code, this.#saved] = [code, json];
  }

  /** For the next person on a shared device. */
  renew() {
    this.token = secret();
    this.save(this);
  }
}
