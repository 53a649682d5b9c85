// Opens a session's page: the first screen at once, and the kernel whenever it comes.
import { wireHeader } from "../page/header.js";
import { findWidget, notebookRan } from "../page/kernel.js";
import { rememberGame } from "../page/resume.js";
import { noteStarted, report, watchKernel } from "../page/trouble.js";
import { overKernel } from "../transport/kernel.js";
import { browserStore } from "../transport/store.js";
import { download, fileName } from "../ui/download.js";
import { pageCatalogue } from "../ui/texts.js";

/** From the end of the notebook's run. By then, something will not come at all. */
const PATIENCE = 150_000;
const page = document.documentElement;
const element = (/** @type {string} */ id) => /** @type {HTMLLinkElement} */ (document.getElementById(id));
/** @type {any} */
let kernel;

async function connect() {
  const id = await notebookRan();
  if (!id) return report(id === null ? "broken" : "not_started");
  const timer = setTimeout(() => report("not_started"), PATIENCE);
  const found = await findWidget(id);
  await drawn;
  clearTimeout(timer);
  kernel = found.kernel;
  noteStarted();
  return found.model;
}

/** @param {Promise<any>} model */
async function draw(model) {
  const bundle = await import(element("fk-bundle").href);
  const first = JSON.parse(`${element("fk-frame").textContent}`);
  const line = () => overKernel(model);
  bundle.default.open({ el: element("fk-cells"), catalogue: pageCatalogue(), first, line });
}

const never = () => new Promise(() => {});
const fail = () => report("not_started").then(never);

wireHeader();
rememberGame(`${page.dataset.fkGame}`);
element("fk-save-evening")?.addEventListener("click", () => {
  const evening = page.dataset.fkUnsaved ?? browserStore.get("evening");
  if (evening)
    download(fileName(`${element("fk-save-evening").dataset.name}`, "json"), evening, "application/json");
});
// Voilà's own scripts, and those that they fetch.
addEventListener("error", (event) => !kernel && event.target instanceof HTMLScriptElement && fail(), true);
const drawn = draw(connect().then((model) => model ?? never(), fail)).catch(fail);
// The server holds the kernel back until it hears this, or for half a second.
Promise.race([drawn, new Promise((resolve) => setTimeout(resolve, 1000))]).then(() =>
  watchKernel(() => !kernel || kernel.connectionStatus === "connected"),
);
