// A picture's sliders, choices and switches.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { art } from "../ui/art.js";
import { field } from "../ui/controls.js";

/** @import { ControlScreen } from "../screens/step.js" */
/** @import { Context } from "./types.js" */

/**
 * @param {Context} context
 * @param {ControlScreen} control
 * @param {number} place Where the hand is, which may be ahead of the picture.
 * @param {(place: number) => void} set
 */
export function knob({ say }, control, place, set) {
  const { name, type } = control;
  const label = say(control.label);
  if (type === "slider") {
    return html`<label class="fk-slider" data-control=${name}>
      <span>${label} <b aria-hidden="true">${say(control.shown)}</b></span>
      <input type="range" min="0" max=${control.last} .value=${live(`${place}`)} aria-valuetext=${say(control.shown)}
        @input=${(/** @type {Event} */ event) => set(Number(field(event).value))}>
    </label>`;
  }
  if (type === "switch") {
    return html`<label class="fk-switch" data-control=${name}>
      <input type="checkbox" role="switch" .checked=${live(place === 1)}
        @change=${(/** @type {Event} */ event) => set(Number(field(event).checked))}>
      <span>${label}</span>
    </label>`;
  }
  return html`<div class="fk-segments" role="group" aria-label=${label} data-control=${name} data-tap="repeat">
    <span aria-hidden="true">${label}${control.options[0].art ? html` <b>${say(control.options[control.place].label)}</b>` : nothing}</span>
    <div>
      ${control.options.map(
        (
          option,
          index,
        ) => html`<button type="button" aria-pressed=${index === place} @click=${() => set(index)}
          aria-label=${option.art ? say(option.label) : nothing} title=${option.art ? say(option.label) : nothing}
          >${option.art ? art(option.art) : say(option.label)}</button>`,
      )}
    </div>
  </div>`;
}
