import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

/**
 * A text with a button that copies it.
 * @param {import("./texts.js").Translate} t
 * @param {string} name
 * @param {string} label
 * @param {string} value
 */
export function copyable(t, name, label, value) {
  /** @param {Event} event */
  const copy = async ({ currentTarget }) => {
    const button = /** @type {HTMLElement} */ (currentTarget);
    button.parentElement?.querySelector("input")?.select();
    // Without HTTPS there is no clipboard to write to.
    const copied = await (navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    if (copied) button.textContent = t("site.share.copied");
  };
  return keyed(
    value,
    html`<div class="fk-copyable">
      <label class="fk-field-label">${label}<input type="text" name=${name} readonly .value=${value}></label>
      <button type="button" class="fk-button" aria-live="polite" @click=${copy} .textContent=${t("site.share.copy")}></button>
    </div>`,
  );
}
