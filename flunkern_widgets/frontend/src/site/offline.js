// Makes the site last: its files for use offline, Python's memory for the next page, and the user's work.
import { hasMemory } from "./memory.js";
import { Python } from "./python.js";
import { inSite, settings, siteAsset } from "./settings.js";

const page = document.documentElement;

export function offerInstallation() {
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": "icon-192.png" };
  for (const [rel, file] of Object.entries(links))
    document.head.append(Object.assign(document.createElement("link"), { rel, href: inSite(file) }));
}

/** Safari and a full disk spare a site that has asked. Firefox puts the question to the user. */
export function askToPersist() {
  addEventListener("click", () => navigator.storage?.persist?.().catch(() => {}), { once: true });
}

async function warmUp() {
  if (await hasMemory(siteAsset("worker.js"))) return;
  const lessons = Array.from({ length: settings().lessons }, (_, place) => `lessons/${place + 1}`);
  const python = new Python("save");
  await python
    .call({ warm_up: ["tutorial", "companion", "simulate", ...lessons] })
    .finally(() => python.stop());
}

/** @param {boolean} idle Nothing is lost if this page reloads, so an update may take over. */
async function install(idle) {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(inSite("offline.js"));
  if (idle && registration.waiting && serviceWorker.controller) {
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over if alone");
  }
  await serviceWorker.ready;
  page.toggleAttribute("data-fk-offline");
}

/**
 * Both need HTTPS and storage, and the page works without them.
 * @param {boolean} idle
 */
export function keepOffline(idle) {
  install(idle).catch(() => {});
  warmUp().then(
    () => page.toggleAttribute("data-fk-warm"),
    () => {},
  );
}
