import { html } from "lit-html";
import { ACTIONS, face } from "../ui/cards.js";
import { button } from "../ui/controls.js";

/** @import { Translate } from "../ui/texts.js" */

/**
 * The rules in brief, for a look in the middle of a game.
 * @param {Translate} t
 * @param {() => void} close
 */
export function rules(t, close) {
  /** @param {KeyboardEvent} event */
  const onEscape = (event) => event.key === "Escape" && close();
  return html`<div class="fk-rules" @keydown=${onEscape}>
    <h2 tabindex="-1" data-focus="grab">${t("rules.title")}</h2>
    <ol>${["rules.goal", "rules.lay", "rules.accuse", "sheet.last", "sheet.reshuffle", "rules.end"].map((key) => html`<li>${t(key)}</li>`)}</ol>
    <ul class="fk-legend">
      ${ACTIONS.map((card) => html`<li>${face(t, card)}<p><b>${t(`card.${card}`)}</b> ${t(`about.${card}`)}</p></li>`)}
    </ul>
    ${button("back", t("setup.back"), close, { main: true })}
  </div>`;
}
