import { html, nothing } from "lit-html";
import { widget } from "../ui/host.js";
import { bubble, pile } from "../ui/pile.js";

export default widget((host) => {
  /** @type {{ size: number, top: string | null, claim: string | null }} */
  let screen;
  return {
    show(next) {
      screen = next;
    },
    view: () => html`<div class="fk-mat fk-middle" aria-live="polite">
      ${pile(host.t, "discard", screen.size, screen.top)}${screen.claim ? bubble(host.t, screen.claim) : nothing}
    </div>`,
  };
});
