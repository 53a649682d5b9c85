// The way back to a game. The browser holds only its name; the cards stay on the server.
import { recall, remember } from "./storage.js";

const KEY = `game@${document.documentElement.dataset.fkApp}`;

/** @param {string} game */
export function rememberGame(game) {
  const address = new URL(location.href);
  address.searchParams.set("game", game);
  address.searchParams.delete("token");
  history.replaceState(history.state, "", address);
  addEventListener("pagehide", () => {
    const table = document.querySelector(".fk-table");
    if (table) remember(KEY, table.matches('[data-waits="nothing"]') ? "" : game);
  });
}

export function offerLastGame() {
  const link = /** @type {HTMLAnchorElement | null} */ (document.getElementById("fk-resume"));
  const game = recall(KEY);
  if (!link || !game) return;
  link.search = new URLSearchParams({ game }).toString();
  link.hidden = false;
}
