import { html } from "lit-html";
import { fan } from "../ui/cards.js";
import { hand } from "../ui/hand.js";
import { widget } from "../ui/host.js";

export default widget((host) => {
  /** @type {{ cards: string[] | null, size?: number, value?: string | null, disabled?: boolean }} */
  let screen;
  return {
    show(next) {
      screen = next;
    },
    view() {
      const { cards, size = 0, value, disabled } = screen;
      if (!cards) return html`<p class="fk-curtain">${fan(size)}${host.t("count.cards", { n: size })}</p>`;
      const choose = (/** @type {string} */ card) => host.send({ card: card === value ? null : card });
      return hand(host.t, cards, { choose: disabled ? undefined : choose, chosen: value });
    },
  };
});
