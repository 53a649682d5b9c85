// Saved games, on their way between the kernel and the user's disk.
import { html } from "lit-html";
import { button, field } from "./controls.js";
import { download, stamp } from "./download.js";

/** @import { Host } from "./host.js" */

export const MAX_BYTES = 1_000_000;

/** @param {Host} host */
export function downloadButton(host) {
  const save = async () => {
    const file = await host.ask({ type: "download" });
    if (file) download(`flunkern-${stamp()}.json`, file, "application/json");
  };
  return button("download", host.t("tools.download"), save);
}

/**
 * @param {Host} host
 * @param {string} [label]
 */
export function uploadButton(host, label = host.t("tools.open")) {
  /** @param {Event} event */
  const upload = async (event) => {
    const input = field(event);
    const file = input.files?.[0];
    if (!file) return;
    // The bytes go as they are, for Python to decode and judge. One past the limit is enough to be refused.
    const bytes = await file
      .slice(0, MAX_BYTES + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    host.send({ type: "open" }, { bytes });
    input.value = "";
  };
  return html`<label class="fk-button fk-upload">
    ${label}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${upload}>
  </label>`;
}
