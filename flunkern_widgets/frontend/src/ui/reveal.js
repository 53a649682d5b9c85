// The accusation: "Liar!", a pause, the card flips, the verdict. The timing is in reveal.css.
import { html, nothing } from "lit-html";
import { art } from "./art.js";
import { readCard, turning } from "./cards.js";

/** @import { Translate } from "./texts.js" */
/** @import { Outcome } from "../screens/game.js" */

/**
 * What was claimed, what it was, who takes how many and why.
 * @param {Translate} t
 * @param {Outcome} outcome
 * @param {{ accused: string, accuser: string }} names
 * @param {string} [part] Of the keys, where one of the two is spoken to.
 */
export function explain(t, { card, claim, double, verdict, count, owed }, names, part = "") {
  const { kind, value } = readCard(card);
  const cards = t("count.cards", { n: count });
  let penalty = cards;
  if (count < owed) penalty = t("penalty.short", { cards, owed });
  else if (double) penalty = t(value ? "penalty.doubled" : "penalty.not_doubled", { cards, value });
  const shown = value && t(`a.${kind}`);
  return t(`reveal.${part}${verdict}`, { ...names, claim: t(`a.${claim}`), card: shown, value, penalty });
}

/**
 * @param {Translate} t
 * @param {{ accuser?: string, says?: string, taker?: string }} who
 * @param {string} claim
 * @param {Pick<Outcome, "card" | "double" | "verdict"> & { count: number | string } | null} outcome Null while the card is still face down.
 * @param {string} sentence
 * @param {unknown} button
 */
export function stage(t, who, claim, outcome, sentence, button) {
  return html`<div class="fk-reveal" data-verdict=${outcome?.verdict ?? nothing}>
    ${outcome ? html`<p class="fk-shout">${who.accuser ? html`<small><bdi>${who.accuser}</bdi>:</small>` : nothing} ${t(outcome.double ? "reveal.shout_double" : "reveal.shout")}</p>` : nothing}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${claim}>
        <small>${who.says || t("pile.claim")}</small>${art(claim)}<b>${t(`card.${claim}`)}</b>
      </p>
      ${turning(t, outcome?.card ?? null)}
      ${outcome ? html`<p class="fk-verdict"><b>${t(`verdict.${outcome.verdict}`)}</b><span>+${outcome.count}</span><small><bdi>${who.taker}</bdi></small></p>` : nothing}
    </div>
    <p class="fk-sentence">${sentence}</p>
    ${button}
  </div>`;
}
