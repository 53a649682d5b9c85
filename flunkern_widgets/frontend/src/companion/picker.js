// Saying which card or which vegetable, with one tap. Each vegetable has a column.
import { html, nothing } from "lit-html";
import { art } from "../ui/art.js";
import { cardName, readCard, VEGETABLES } from "../ui/cards.js";

/** @import { Translate } from "../ui/texts.js" */

/**
 * @param {Translate} t
 * @param {string} label
 * @param {(claim: string) => void} choose
 * @param {string | null} [chosen] Without it the buttons act at once.
 */
export const claimPicker = (t, label, choose, chosen) =>
  html`<div class="fk-vegetables" role="group" aria-label=${label}>
    ${VEGETABLES.map(
      (kind, i) => html`<button type="button" class="fk-chit" data-kind=${kind} data-claim=${kind}
        aria-pressed=${chosen === undefined ? nothing : kind === chosen} data-focus=${i ? nothing : "first"}
        @click=${() => choose(kind)}>${art(kind)}<small>${t(`card.${kind}`)}</small></button>`,
    )}
  </div>`;

/**
 * @param {Translate} t
 * @param {string[]} faces
 * @param {object} options
 * @param {string} options.label
 * @param {(card: string) => void} options.choose
 * @param {string[]} [options.held] Cards that are picked already. Given these, one card may be tapped again and again.
 * @param {(card: string) => boolean} [options.offer] Which action cards there are.
 * @param {unknown} [options.beside] Follows the action cards.
 */
export function cardPicker(t, faces, { label, choose, held, offer = () => true, beside }) {
  /** @param {string} card */
  const chit = (card) => {
    const { kind, value } = readCard(card);
    const n = held?.filter((other) => other === card).length ?? 0;
    const name = value || t(kind === "bomb" ? "card.bomb" : `short.${kind}`);
    return html`<button type="button" class="fk-chit" data-kind=${kind} data-card=${card} data-tap=${held ? "repeat" : nothing} ?data-held=${n > 0}
      aria-label=${n ? t("hand.copies", { card: cardName(t, card), n }) : cardName(t, card)} data-focus="first"
      @click=${() => choose(card)}>${art(kind)}<b>${name}</b>${n > 1 ? html`<span class="fk-copies">×${n}</span>` : nothing}</button>`;
  };
  const column = (/** @type {string} */ kind) =>
    faces.filter((card) => readCard(card).kind === kind).map(chit);
  return html`<div class="fk-picker" role="group" aria-label=${label}>
    <div class="fk-vegetables">${VEGETABLES.map((kind) => html`<div>${column(kind)}</div>`)}</div>
    <div class="fk-picker-actions">${faces.filter((card) => !readCard(card).value && offer(card)).map(chit)}${beside}</div>
  </div>`;
}

/**
 * The card that an accusation turned over, and whether a double was laid with it.
 * @param {Translate} t
 * @param {string[]} faces
 * @param {{ card?: string | null, double: boolean }} state
 * @param {(changes: { card?: string, double?: boolean }) => void} change
 */
export const shownPicker = (t, faces, { card, double }, change) =>
  cardPicker(t, faces, {
    label: t("referee.card"),
    choose: (card) => change({ card }),
    held: card ? [card] : [],
    offer: (card) => card === "bomb",
    beside: doubleSwitch(t, double, () => change({ double: !double })),
  });

/**
 * @param {Translate} t
 * @param {boolean} on
 * @param {() => void} flip
 */
export const doubleSwitch = (t, on, flip) =>
  html`<button type="button" class="fk-chit fk-tick" data-kind="double" data-action="double" aria-pressed=${on}
    @click=${flip}>${art("double")}<b>${t("referee.double")}</b></button>`;
