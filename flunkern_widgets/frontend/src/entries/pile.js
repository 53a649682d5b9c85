import { html, nothing } from "lit-html";
import { bubble, pile } from "../ui/pile.js";
import { onSession, widget } from "../ui/widget.js";

/**
 * @param {import("../ui/host.js").Host} host
 * @returns {import("../ui/host.js").Component}
 */
function pileView(host) {
  /** @type {import("../screens/parts.js").PileScreen} */
  let screen;
  return {
    show(next) {
      screen = next;
    },
    view: () => html`<div class="fk-mat fk-middle" aria-live="polite">
      ${pile(host.t, "discard", screen.size, screen.top)}${screen.claim ? bubble(host.t, screen.claim) : nothing}
    </div>`,
  };
}

export default widget((opening) => onSession(pileView, opening));
