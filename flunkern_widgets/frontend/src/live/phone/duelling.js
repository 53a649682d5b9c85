import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { back, cardName, face, readCard } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { bubble } from "../../ui/pile.js";
import { nameOf } from "../common.js";

/** @import { Translate } from "../../ui/texts.js" */
/** @import { DuelOnPhone, PastRound } from "../../screens/live_student.js" */

/** @type {Record<string, [string, string]>} For the other's card, and for one's own. */
const RESULTS = {
  keep: ["join.duel.they_kept", "join.duel.you_kept"],
  believe: ["join.duel.you_believed", "join.duel.they_believed"],
  accuse: ["join.duel.you_accused", "join.duel.they_accused"],
};

/**
 * @param {Translate} t
 * @param {DuelOnPhone} duel
 * @param {(intent: object) => void} act
 */
export function duelling(t, duel, act) {
  const { state, claim, round, rounds, score, over, drawing, laid, card, payoffs, last } = duel;
  const name = nameOf(t, duel.other);
  const signed = (/** @type {number} */ n) => (n > 0 ? `+${n}` : `${n}`.replace("-", "−"));
  const said = { name, claim: t(`a.${claim}`) };
  /**
   * @param {string} move
   * @param {string} label
   * @param {string} stakes
   */
  const choice = (move, label, stakes) =>
    button(move, html`<b>${label}</b><small>${stakes}</small>`, () => act({ move }));

  let [prompt, choices] = [t("join.duel.waiting", said), /** @type {unknown[]} */ ([])];
  if (over) prompt = t(score > 0 ? "join.duel.won" : score < 0 ? "join.duel.lost" : "join.duel.tied", said);
  else if (drawing && !laid && card && payoffs) {
    const [kept, believed, accused] = payoffs.map(signed);
    prompt = t(readCard(card).kind === claim ? "join.duel.true" : "join.duel.false", said);
    choices = [
      choice("lay", t("join.duel.lay", said), t("join.duel.lay_stakes", { believed, accused })),
      choice("keep", t("join.duel.keep"), t("join.duel.sure", { points: kept })),
    ];
  } else if (!drawing && laid) {
    prompt = t("join.duel.says", said);
    choices = [
      choice("accuse", t("reveal.shout"), t("join.duel.accuse_stakes")),
      choice("believe", t("join.duel.believe"), t("join.duel.sure", { points: signed(-1) })),
    ];
  }
  /** @param {PastRound} last */
  const result = (last) =>
    html`<p class="fk-last-round" data-gain=${Math.sign(last.gain)}>
      ${last.card ? face(t, last.card) : back()}
      <span>${t(last.stood_in ? "join.duel.stood_in" : RESULTS[last.outcome][Number(last.own)], { name, card: last.card ? cardName(t, last.card) : "" })}</span>
      <b>${signed(last.gain)}</b>
    </p>`;
  return html`<div class="fk-duel">
    <div class="fk-mat">
      <p class="fk-duel-score">
        <span>${t("join.duel.round", { n: Math.min(round + 1, rounds), rounds, name })}</span><b>${t("join.duel.score", { points: signed(score) })}</b>
      </p>
      ${over ? nothing : keyed(round, html`<div class="fk-evidence">${card ? html`<span role="img" aria-label=${cardName(t, card)}>${face(t, card)}</span>` : back()}${bubble(t, claim, laid && !drawing ? t("pile.says", { name }) : undefined)}</div>`)}
      <h2 tabindex="-1" data-focus="wait" aria-live="polite">${prompt}</h2>
    </div>
    <div role="status">${last.length ? keyed(round, last.map(result)) : html`<p class="fk-last-round">${t("join.duel.rules", said)}</p>`}</div>
    <div class="fk-duel-choices">${keyed(state, choices)}</div>
  </div>`;
}
