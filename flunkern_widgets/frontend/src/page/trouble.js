// What a page does without its kernel: at the start it tries again, and then it says what happened.
import { request } from "../transport/request.js";
import { tabStore } from "../transport/store.js";

const RETRIES = 2;
const [CHECK_EVERY, LEAVING_TAKES] = [2000, 15_000];
const page = document.documentElement;
const KEY = `retries@${location.pathname}`;
let [started, reported, leaving] = [false, false, false];
let leftAt = -Infinity;
addEventListener("beforeunload", () => {
  leftAt = performance.now();
});

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Reloading without a server would swap our message for the browser's error page. */
async function reload() {
  const answers = (await request(`${page.dataset.fkApp}`).catch(() => null))?.ok;
  if (answers && !leaving) location.reload();
  leaving ||= Boolean(answers);
  return answers;
}

/** Without a place to count in, the tries would never end. */
function mayRetry() {
  const tries = Number(tabStore.get(KEY));
  return tries < RETRIES && tabStore.set(KEY, `${tries + 1}`);
}

export function noteStarted() {
  started = true;
  tabStore.set(KEY, null);
}

/** @param {"lost" | "taken" | "not_started" | "broken"} why */
export async function report(why) {
  if (reported) return;
  reported = true;
  // Following a link stops whatever is loading, and a reload would call the visitor back.
  if (performance.now() - leftAt < CHECK_EVERY) await pause(LEAVING_TAKES);
  // Two tabs of one page would take the kernel from each other for ever.
  const retries = !started && why !== "taken" && !page.dataset.fkUnsaved && mayRetry();
  if (retries && (await reload())) return;
  // The message stays up: screens sent during a break may be lost, and a reload brings the true one.
  element("fk-lost").dataset.shows = retries ? "lost" : why;
  element("fk-lost").hidden = false;
  element("fk-cells").inert = true;
  element("fk-reconnect").focus();
  element("fk-reconnect").addEventListener("click", async () => {
    element("fk-unreachable").hidden = true;
    tabStore.set(KEY, null);
    element("fk-unreachable").hidden = Boolean(await reload());
  });
  const returns = retries || (started && "fkReturns" in page.dataset);
  const looked = () => retries || document.hasFocus();
  if (returns) setInterval(() => looked() && !page.dataset.fkUnsaved && reload(), CHECK_EVERY);
}

/**
 * Tells the server that the page is open, which keeps its kernel, and reports when that is gone all the same.
 * @param {() => boolean} connected False if the kernel's socket is down.
 */
export async function watchKernel(connected) {
  for (let failures = 0; !reported; ) {
    const heard = await request(`${document.body.dataset.fkAlive}`)
      .then((response) => response.json())
      .catch(() => null);
    failures = heard?.kernel === "alive" && connected() ? 0 : failures + 1;
    if (heard?.kernel === "taken") report("taken");
    else if (failures > 1) report(started || !heard ? "lost" : "not_started");
    await pause(CHECK_EVERY);
  }
}
