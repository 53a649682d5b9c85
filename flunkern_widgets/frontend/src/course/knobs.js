// A picture's sliders, choices and switches.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { art } from "../ui/art.js";
import { field } from "../ui/controls.js";

/** @import { ControlScreen } from "../screens/step.js" */
/** @import { Host } from "../ui/host.js" */
/** @import { Context } from "./types.js" */

/** Sends one position at a time and skips those in between, so that a slow line never builds up a queue. */
export class Courier {
  /** @type {Map<string, number>} */
  #wanted = new Map();
  #busy = false;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /**
   * Where the hand is, which may be ahead of the picture.
   * @param {ControlScreen} control
   */
  place = (control) => this.#wanted.get(control.name) ?? control.place;

  /**
   * @param {string} name
   * @param {number} place
   */
  async set(name, place) {
    this.#wanted.set(name, place);
    if (this.#busy) return;
    this.#busy = true;
    while (this.#wanted.size) {
      const [[name, place]] = this.#wanted;
      await this.host.ask({ type: "set", name, place });
      if (this.#wanted.get(name) === place) this.#wanted.delete(name);
    }
    this.#busy = false;
    this.host.redraw();
  }
}

/**
 * @param {Context} context
 * @param {Courier} courier
 * @param {ControlScreen} control
 */
export function knob({ say }, courier, control) {
  const { name, type } = control;
  const [label, place] = [say(control.label), courier.place(control)];
  if (type === "slider") {
    return html`<label class="fk-slider" data-control=${name}>
      <span>${label} <b aria-hidden="true">${say(control.shown)}</b></span>
      <input type="range" min="0" max=${control.last} .value=${live(`${place}`)} aria-valuetext=${say(control.shown)}
        @input=${(/** @type {Event} */ event) => courier.set(name, Number(field(event).value))}>
    </label>`;
  }
  if (type === "switch") {
    return html`<label class="fk-switch" data-control=${name}>
      <input type="checkbox" role="switch" .checked=${live(place === 1)}
        @change=${(/** @type {Event} */ event) => courier.set(name, Number(field(event).checked))}>
      <span>${label}</span>
    </label>`;
  }
  return html`<div class="fk-segments" role="group" aria-label=${label} data-control=${name}>
    <span aria-hidden="true">${label}${control.options[0].art ? html` <b>${say(control.options[control.place].label)}</b>` : nothing}</span>
    <div>
      ${control.options.map(
        (
          option,
          index,
        ) => html`<button type="button" aria-pressed=${index === place} @click=${() => courier.set(name, index)}
          aria-label=${option.art ? say(option.label) : nothing} title=${option.art ? say(option.label) : nothing}
          >${option.art ? art(option.art) : say(option.label)}</button>`,
      )}
    </div>
  </div>`;
}
