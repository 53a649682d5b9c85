// A WebSocket that stands in for a widget's model, so that a component cannot tell which it has.
import { wellFormed } from "../ui/letters.js";
import { appRoot } from "./root.js";

// Milliseconds.
const [PING_EVERY, SILENCE, RETRY, UNTIL_OFFLINE] = [5000, 6000, 1000, 1200];
/** @type {Record<number, string>} Why the server hung up. */
const CLOSINGS = { 1008: "class.too_fast", 1009: "class.too_large", 1013: "class.too_many" };

export class Link {
  /** @type {string | null} The key of a text, while there is no connection. */
  trouble = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{ request: number }[]} The first is on its way, and the others wait for its answer. */
  #outbox = [];
  #screen = "null";
  /** @type {Record<string, Set<(data: any) => void>>} */
  #listeners = {};
  #timers = { silence: 0, retry: 0, offline: 0, ping: 0 };
  #hello = 0;

  /**
   * @param {object} options
   * @param {string} options.path
   * @param {() => object | null} options.hello Sent first on every connection.
   * @param {boolean} options.resends Whether an unanswered intent is safe to send again.
   * @param {(name: string) => any} options.get The texts and the language.
   */
  constructor(options) {
    this.options = options;
    this.#connect();
    this.#timers.ping = setInterval(this.#ping, PING_EVERY);
    // A phone that slept has a dead socket, and does not know it.
    document.addEventListener("visibilitychange", this.#ping);
    addEventListener("online", this.#ping);
  }

  #connect() {
    const socket = new WebSocket(
      new URL(appRoot() + this.options.path, location.href.replace(/^http/, "ws")),
    );
    this.#socket = socket;
    this.#expect();
    socket.onopen = () => {
      const hello = this.options.hello();
      this.#hello = Math.random();
      this.#write(hello ? { ...hello, request: this.#hello } : { type: "ping" });
      if (!hello) this.#greeted();
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = (event) => this.#lose(CLOSINGS[event.code]);
  }

  #greeted() {
    this.#hello = 0;
    if (this.#outbox[0]) this.#write(this.#outbox[0]);
  }

  /** @param {object} message */
  #write(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(
      JSON.stringify(message, (_, value) => (typeof value === "string" ? wellFormed(value) : value)),
    );
    this.#expect();
  }

  #expect() {
    this.#timers.silence ||= setTimeout(() => this.#lose(), SILENCE);
  }

  #ping = () => this.#write({ type: "ping" });

  /** @param {{ request?: number, screen: unknown }} frame */
  #hear(frame) {
    for (const name of /** @type {const} */ (["silence", "offline"])) {
      clearTimeout(this.#timers[name]);
      this.#timers[name] = 0;
    }
    const screen = JSON.stringify(frame.screen);
    const news = screen !== this.#screen || this.trouble;
    [this.#screen, this.trouble] = [screen, null];
    const answered =
      !this.#hello && frame.request !== undefined && frame.request === this.#outbox[0]?.request;
    if (answered) this.#outbox.shift();
    if (answered || (this.#hello && frame.request === this.#hello)) this.#greeted();
    if (news) this.#emit("change:_screen");
    if (answered) this.#emit("msg:custom", frame);
  }

  /** @param {string} [why] */
  #lose(why) {
    this.#hangUp();
    // What the server refused outright would only be refused again.
    if (why || !this.options.resends) for (const intent of this.#outbox.splice(0)) this.#fail(intent);
    const show = () => {
      this.trouble = why ?? "class.offline";
      this.#emit("change:_screen");
    };
    if (why) show();
    else this.#timers.offline ||= setTimeout(show, UNTIL_OFFLINE);
    // Spread out, so that a class does not come back in one instant.
    this.#timers.retry = setTimeout(() => this.#connect(), RETRY * (why ? 4 : 0.3 + Math.random()));
  }

  /** @param {{ request: number }} intent */
  #fail({ request }) {
    queueMicrotask(() => this.#emit("msg:custom", { request, failed: true }));
  }

  #hangUp() {
    clearTimeout(this.#timers.silence);
    this.#timers.silence = 0;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {string} event
   * @param {unknown} [data]
   */
  #emit(event, data) {
    for (const listener of [...(this.#listeners[event] ?? [])]) listener(data);
  }

  /** @param {object} intent */
  send(intent) {
    const numbered = { request: Math.random(), ...intent };
    // Taps into the void would all arrive at once, far later.
    if (this.#outbox.length > 3) return this.#fail(numbered);
    if (this.#outbox.push(numbered) === 1 && !this.#hello) this.#write(numbered);
  }

  /** @param {string} name */
  get(name) {
    return name === "_screen" ? this.#screen : this.options.get(name);
  }

  /** The language is the page's, or that of the widget around. */
  set() {}

  save_changes() {}

  /**
   * @param {string} event
   * @param {(data: any) => void} listener
   */
  on(event, listener) {
    this.#listeners[event] ??= new Set();
    this.#listeners[event].add(listener);
  }

  /**
   * @param {string} event
   * @param {(data: any) => void} listener
   */
  off(event, listener) {
    this.#listeners[event]?.delete(listener);
  }

  close() {
    this.#hangUp();
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    document.removeEventListener("visibilitychange", this.#ping);
    removeEventListener("online", this.#ping);
  }
}
