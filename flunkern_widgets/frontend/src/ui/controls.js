// Small controls that several screens share.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @import { Host } from "./host.js" */

/** @param {Event} event */
export const field = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * @param {string} action Its name, for tests and styles.
 * @param {unknown} label
 * @param {(event: MouseEvent) => void} onClick
 * @param {{ main?: boolean, focus?: string, disabled?: boolean, tap?: "brisk" | "repeat" }} [options] For `tap`, see taps.js.
 */
export const button = (action, label, onClick, { main, focus, disabled, tap } = {}) =>
  html`<button type="button" class="fk-button ${main ? "fk-main" : ""}" data-action=${action}
    data-focus=${focus ?? nothing} data-tap=${tap ?? nothing} aria-disabled=${disabled ? "true" : nothing}
    @click=${disabled ? null : onClick}>${label}</button>`;

/**
 * @param {string} name
 * @param {string} label
 * @param {[string, string][]} options Values and their names.
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export const select = (name, label, options, value, onChange) =>
  html`<select name=${name} aria-label=${label} @change=${(/** @type {Event} */ event) => onChange(field(event).value)}>
    ${options.map(([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`)}
  </select>`;

/**
 * A row of buttons of which one is pressed.
 * @param {string} name
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export const segments = (name, label, options, value, onChange) =>
  html`<div class="fk-segments" role="group" aria-label=${label} data-name=${name} data-tap="repeat">
    <span aria-hidden="true">${label}</span>
    <div>
      ${options.map(
        ([key, text]) =>
          html`<button type="button" value=${key} aria-pressed=${key === value} @click=${() => onChange(key)}>${text}</button>`,
      )}
    </div>
  </div>`;

/**
 * @param {Host} host
 * @param {string} speed
 * @param {(speed: string) => void} onChange
 */
export function speedControl({ t }, speed, onChange) {
  /** @type {[string, string][]} */
  const options = ["slow", "normal", "fast"].map((key) => [key, t(`speed.${key}`)]);
  return segments("speed", t("speed.label"), options, speed, onChange);
}

/** @param {Host} host */
export function languageControl(host) {
  if (host.inApp && !host.chosenLanguage) return nothing;
  /** @type {[string, string][]} */
  const options = Object.entries(host.setting.catalogue).map(([lang, texts]) => [lang, texts.language]);
  return select("lang", host.t("tools.language"), options, host.t.lang, (lang) => host.speak(lang));
}

/**
 * @param {string} name
 * @param {unknown} label
 * @param {boolean} on
 * @param {(on: boolean) => void} onChange
 */
export const toggle = (name, label, on, onChange) =>
  html`<label class="fk-check">
    <input type="checkbox" name=${name} .checked=${on} @change=${(/** @type {Event} */ event) => onChange(field(event).checked)}>
    <span>${label}</span>
  </label>`;

/**
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => Promise<void>} onFile
 */
export function fileButton(label, accept, onFile) {
  /** @param {Event} event */
  const chosen = async (event) => {
    const input = field(event);
    if (input.files?.[0]) await onFile(input.files[0]);
    input.value = "";
  };
  return html`<label class="fk-button fk-upload">
    ${label}<input type="file" class="fk-unseen" accept=${accept} @change=${chosen}>
  </label>`;
}

/**
 * The way back to what the widget began as, if it now shows something else.
 * @param {Host} host
 * @param {{ showing: string, home: string }} screen
 */
export function homeButton(host, { showing, home }) {
  return showing === home
    ? nothing
    : button("home", host.t(`tools.to_${home}`), () => host.send({ type: "home" }));
}
