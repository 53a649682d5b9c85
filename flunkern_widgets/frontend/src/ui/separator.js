// What stands between the cells of every CSV file. The names are those of common/sheets.py.
import { html } from "lit-html";
import { browserStore } from "../transport/store.js";
import { select } from "./controls.js";

/** @import { Host } from "./host.js" */

const NAMES = ["comma", "semicolon", "semicolon-point", "tab"];

/** The user's choice, or else what a spreadsheet expects in the browser's region. */
export function separator() {
  const chosen = browserStore.get("separator");
  if (chosen && NAMES.includes(chosen)) return chosen;
  if ((0.5).toLocaleString(navigator.language).includes(",")) return "semicolon";
  return /-(CH|LI)\b/i.test(navigator.language) ? "semicolon-point" : "comma";
}

/** @param {Host} host */
export function separatorControl(host) {
  const label = host.t("tools.separator.label");
  /** @type {[string, string][]} */
  const options = NAMES.map((name) => [name, host.t(`tools.separator.${name}`)]);
  /** @param {string} name */
  const choose = (name) => {
    browserStore.set("separator", name);
    host.redraw();
  };
  return html`<label class="fk-check fk-separator"><span>${label}</span>${select("separator", label, options, separator(), choose)}</label>`;
}
