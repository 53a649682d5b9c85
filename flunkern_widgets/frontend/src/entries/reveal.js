import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "../ui/controls.js";
import { explain, stage } from "../ui/reveal.js";
import { onSession, widget } from "../ui/widget.js";

/**
 * @param {import("../ui/host.js").Host} host
 * @returns {import("../ui/host.js").Component}
 */
function revealView(host) {
  /** @type {import("../screens/parts.js").RevealScreen} */
  let screen;
  /** A new take starts the animation afresh. */
  let take = 0;
  const again = () => {
    take++;
    host.redraw();
  };
  return {
    show(next) {
      if (JSON.stringify(next) !== JSON.stringify(screen)) take++;
      screen = next;
    },
    view() {
      const { t } = host;
      const { claim, accused, accuser, outcome } = screen;
      const names = { accused: accused || t("reveal.accused"), accuser: accuser || t("reveal.accuser") };
      const words = outcome ? explain(t, outcome, names) : "";
      const sentence = accused ? words : words.charAt(0).toLocaleUpperCase(t.lang) + words.slice(1);
      const says = accused && t("pile.says", { name: accused });
      const control = outcome
        ? button("again", t("reveal.again"), again, { focus: "first" })
        : button("accuse", t("reveal.shout"), () => host.send({ type: "accuse" }), {
            main: true,
            focus: "first",
          });
      return html`<div class="fk-mat">${keyed(take, stage(t, { says, accuser }, claim, outcome, sentence, control))}</div>
        <p class="fk-unseen" aria-live="polite">${sentence}</p>`;
    },
  };
}

export default widget((opening) => onSession(revealView, opening));
