// Stand-ins for what a browser provides.
import { readFileSync } from "node:fs";

export const sample = (name) =>
  readFileSync(new URL(`../../../tests/data/${name}.json`, import.meta.url), "utf8");

/** As in a browser, the items are its own properties. `room` counts the letters of their values. */
export class FakeStorage {
  #room;

  constructor(room = Number.POSITIVE_INFINITY) {
    this.#room = room;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    if (Object.values({ ...this, [key]: value }).join("").length > this.#room) throw new Error("full");
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** A transport whose other end is the test. */
export class FakeLine {
  written = [];
  bytes = [];
  closed = false;

  connect(client) {
    this.client = client;
  }

  write(message, bytes) {
    this.written.push(message);
    this.bytes.push(bytes);
  }

  close() {
    this.closed = true;
  }

  /** What was written, as `type@state`. */
  get sent() {
    return this.written.map(({ type, state }) => (state === undefined ? type : `${type}@${state}`));
  }

  /** A frame that answers nothing. */
  show(state, fields) {
    this.client.heard(frame(state, fields));
  }

  /** A frame that answers the last message. */
  reply(state, fields) {
    this.show(state, { request: this.written.at(-1).request, ...fields });
  }
}

export const frame = (state, fields) => ({ state, screen: `screen ${state}`, busy: false, ...fields });
