// All that a phone keeps: a secret that it made up, and the code of its last class.
import { recall, remember } from "../../transport/store.js";

const [KEY, VERSION] = ["join", 1];

const secret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

export class Identity {
  token = secret();
  code = "";

  constructor() {
    try {
      const { version, token, code } = JSON.parse(recall(KEY) ?? "");
      if (version === VERSION && /^\w{32}$/.test(token)) [this.token, this.code] = [token, `${code}`];
    } catch {}
  }

  /** @param {string} code */
  keep(code) {
    this.code = code;
    remember(KEY, JSON.stringify({ version: VERSION, token: this.token, code }));
  }

  /** For the next person on a shared device. */
  renew() {
    this.token = secret();
    this.keep(this.code);
  }
}
