// Voilà says nothing when its kernel is gone, so we do.
import { request } from "../transport/request.js";

const CHECK_EVERY = 2000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string | undefined} address */
const answers = async (address) => (await request(`${address}`).catch(() => null))?.ok;

async function reconnect() {
  element("fk-unreachable").hidden = true;
  // Reloading without a server would swap this message for the browser's error page.
  if (await answers(document.documentElement.dataset.fkApp)) location.reload();
  else element("fk-unreachable").hidden = false;
}

let returning = false;

/** Only while it is looked at, or two tabs of one page would take the kernel from each other for ever. */
async function returnByItself() {
  const { fkApp, fkUnsaved } = document.documentElement.dataset;
  if (returning || fkUnsaved || !document.hasFocus() || !(await answers(fkApp))) return;
  returning = true;
  location.reload();
}

export function watchKernel() {
  let failures = 0;
  /** @type {any} */
  let kernel;
  // The message stays up: screens sent during a break may be lost, and a reload brings the true one.
  const lost = () => {
    clearInterval(timer);
    element("fk-lost").hidden = false;
    element("fk-cells").inert = true;
    element("fk-reconnect").focus();
    if ("fkReturns" in document.documentElement.dataset) setInterval(returnByItself, CHECK_EVERY);
  };
  const timer = setInterval(async () => {
    if (!kernel) return;
    // A kernel that the server ended leaves its socket open, so the server is asked too.
    const model = `${kernel.serverSettings.baseUrl}api/kernels/${kernel.id}?no_track_activity=1`;
    failures = kernel.connectionStatus === "connected" && (await answers(model)) ? 0 : failures + 1;
    if (failures > 1) lost();
  }, CHECK_EVERY);
  const waiting = setInterval(() => {
    kernel = /** @type {any} */ (window).jupyterapp?.widgetManager?.kernel;
    if (!kernel) return;
    clearInterval(waiting);
    // A restarted kernel has forgotten the widgets, which is as bad as a dead one.
    kernel.statusChanged.connect(() => /restarting/.test(kernel.status) && lost());
  }, 100);
  element("fk-reconnect").addEventListener("click", reconnect);
}
