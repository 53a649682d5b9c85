// The server's WebSocket as a transport. It notices silence, and connects again by itself.
import { appRoot } from "./root.js";

/** @import { Transport } from "./client.js" */

// Milliseconds.
const [PING_EVERY, SILENCE, RETRY, UNTIL_OFFLINE] = [5000, 6000, 1000, 1200];
/** @type {Record<number, string>} Why the server hung up. */
const CLOSINGS = { 1008: "class.too_fast", 1009: "class.too_large", 1013: "class.too_many" };

/**
 * @param {string} path
 * @returns {Transport}
 */
export function overSocket(path) {
  /** @type {Parameters<Transport["connect"]>[0]} */
  let client;
  /** @type {WebSocket | null} */
  let socket = null;
  const timers = { silence: 0, retry: 0, offline: 0, ping: 0 };

  /** @param {keyof typeof timers} name */
  const stop = (name) => {
    clearTimeout(timers[name]);
    timers[name] = 0;
  };
  const expect = () => {
    timers.silence ||= setTimeout(() => lose(), SILENCE);
  };
  /** @param {object} message */
  const write = (message) => {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    expect();
  };
  const ping = () => write({ type: "ping" });

  function open() {
    socket = new WebSocket(new URL(appRoot() + path, location.href.replace(/^http/, "ws")));
    expect();
    socket.onopen = () => {
      stop("offline");
      client.opened();
    };
    socket.onmessage = (event) => {
      stop("silence");
      client.heard(JSON.parse(event.data));
    };
    socket.onclose = (event) => lose(CLOSINGS[event.code]);
  }

  /** @param {string} [why] */
  function lose(why) {
    hangUp();
    client.lost(why ?? null, Boolean(why));
    if (!why) timers.offline ||= setTimeout(() => client.lost("class.offline"), UNTIL_OFFLINE);
    // Spread out, so that a class does not come back in one instant.
    timers.retry = setTimeout(open, RETRY * (why ? 4 : 0.3 + Math.random()));
  }

  function hangUp() {
    stop("silence");
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
  }

  return {
    connect(listener) {
      client = listener;
      open();
      timers.ping = setInterval(ping, PING_EVERY);
      // A phone that slept has a dead socket, and does not know it.
      document.addEventListener("visibilitychange", ping);
      addEventListener("online", ping);
    },
    write,
    close() {
      hangUp();
      for (const timer of Object.values(timers)) clearTimeout(timer);
      document.removeEventListener("visibilitychange", ping);
      removeEventListener("online", ping);
    },
  };
}
