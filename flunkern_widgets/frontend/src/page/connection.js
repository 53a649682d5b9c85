// Voilà says nothing when its kernel is gone, so we do.

const CHECK_EVERY = 1000;
/** Checks that may fail in a row: a short break mends itself. */
const PATIENCE = 2;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

function connected() {
  const kernel = /** @type {any} */ (window).jupyterapp?.widgetManager?.kernel;
  // A restarted kernel has forgotten the widgets, which is as bad as a dead one.
  return kernel?.connectionStatus === "connected" && !/dead|restarting/.test(kernel.status);
}

async function reconnect() {
  element("fk-unreachable").hidden = true;
  const answer = await fetch(`${document.documentElement.dataset.fkApp}`, { cache: "no-store" }).catch(
    () => null,
  );
  // Reloading without a server would swap this message for the browser's error page.
  if (answer?.ok) location.reload();
  else element("fk-unreachable").hidden = false;
}

export function watchKernel() {
  let [started, failures] = [false, 0];
  element("fk-reconnect").addEventListener("click", reconnect);
  setInterval(() => {
    started ||= connected();
    failures = started && !connected() ? failures + 1 : 0;
    // It stays up: screens that were sent during the break are lost, and a reload brings the true one.
    if (failures === PATIENCE) {
      element("fk-lost").hidden = false;
      element("fk-cells").inert = true;
      element("fk-reconnect").focus();
    }
  }, CHECK_EVERY);
}
