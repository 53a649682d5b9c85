// The way back to a game. The browser holds only its name; the cards stay on the server.
import { browserStore } from "../transport/store.js";

const KEY = `game@${document.documentElement.dataset.fkApp}`;

/** @param {string} game */
export function rememberGame(game) {
  const address = new URL(location.href);
  address.searchParams.set("game", game);
  address.searchParams.delete("token");
  history.replaceState(history.state, "", address);
  addEventListener("pagehide", () => {
    const table = /\/play\/?$/.test(address.pathname) && document.querySelector(".fk-table");
    if (table) browserStore.set(KEY, table.matches('[data-waits="nothing"]') ? "" : location.search);
  });
}

export function offerLastGame() {
  const link = /** @type {HTMLAnchorElement | null} */ (document.getElementById("fk-resume"));
  const query = new URLSearchParams(browserStore.get(KEY) ?? "");
  if (!link || !query.has("game")) return;
  query.delete("lang");
  link.search = `${query}`;
  link.hidden = false;
}
