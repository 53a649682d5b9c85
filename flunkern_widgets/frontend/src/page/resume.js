// The way back to a game. The browser holds only its address; the cards are with its host.
import { appRoot, onSite } from "../transport/root.js";
import { browserStore } from "../transport/store.js";

const root = () => `${location.origin}${document.documentElement.dataset.fkApp}`;
const key = () => `game@${document.documentElement.dataset.fkApp}`;
/** What is stored is relative to the app. A bare query means the table's page. */
const lastGame = () => new URL(browserStore.get(key()) ?? "", `${root()}play`);

/** @param {string} game */
export function rememberGame(game) {
  const address = new URL(location.href);
  address.searchParams.set("game", game);
  address.searchParams.delete("token");
  history.replaceState(history.state, "", address);
}

/**
 * Called with every screen, as a phone closes a page without a word.
 * @param {boolean} running Whether this page has a game that is not over.
 */
export function noteGame(running) {
  const game = new URLSearchParams(location.search).get("game");
  const page = location.pathname.slice(appRoot().length).split("/")[0];
  if (running) browserStore.set(key(), `${page}${onSite() ? "/" : ""}${location.search}`);
  else if (lastGame().searchParams.get("game") === game) browserStore.set(key(), "");
}

export function offerLastGame() {
  const link = /** @type {HTMLAnchorElement | null} */ (document.getElementById("fk-resume"));
  if (!link) return;
  const address = lastGame();
  address.searchParams.delete("lang");
  link.href = `${address}`;
  link.hidden = !address.searchParams.has("game");
}
