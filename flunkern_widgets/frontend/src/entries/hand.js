import { html } from "lit-html";
import { fan } from "../ui/cards.js";
import { hand } from "../ui/hand.js";
import { onSession, widget } from "../ui/widget.js";

/**
 * @param {import("../ui/host.js").Host} host
 * @returns {import("../ui/host.js").Component}
 */
function handView(host) {
  /** @type {import("../screens/parts.js").HandScreen} */
  let screen;
  return {
    show(next) {
      screen = next;
    },
    view() {
      const { cards, size, value, disabled } = screen;
      if (!cards) return html`<p class="fk-curtain">${fan(size)}${host.t("count.cards", { n: size })}</p>`;
      const choose = (/** @type {string} */ card) =>
        host.send({ type: "choose", card: card === value ? null : card });
      return hand(host.t, cards, { choose: disabled ? undefined : choose, chosen: value });
    },
  };
}

export default widget((opening) => onSession(handView, opening));
