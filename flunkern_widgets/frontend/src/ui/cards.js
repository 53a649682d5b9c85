import { html, nothing } from "lit-html";
import { art } from "./art.js";

/** @import { Translate } from "./texts.js" */

export const VEGETABLES = ["aubergine", "tomato", "carrot", "pepper", "potato", "cucumber"];
export const ACTIONS = ["bomb", "choice", "reverse", "double"];

/** @param {string} card */
export function readCard(card) {
  const [kind, value = ""] = card.split("-");
  return { kind, value };
}

/** @param {string} move */
export function readMove(move) {
  const [action, card, , claim] = move.split(" ");
  return { move, action, card, claim };
}

/**
 * @param {Translate} t
 * @param {string} card
 */
export function cardName(t, card) {
  const { kind, value } = readCard(card);
  return `${t(`card.${kind}`)} ${value}`.trim();
}

/**
 * @param {Translate} t
 * @param {string} card
 */
export function face(t, card) {
  const { kind, value } = readCard(card);
  const name = ACTIONS.includes(kind) && kind !== "bomb" ? t(`short.${kind}`) : t(`card.${kind}`);
  return html`<span class="fk-card ${value ? "" : "fk-action"}" data-kind=${kind} aria-hidden="true">
    ${value ? html`<b data-digits=${value.length}>${value}</b>` : nothing}${art(kind)}<i>${name}</i>
  </span>`;
}

export const back = () => html`<span class="fk-back fk-art" data-art="back"></span>`;

/** @param {number} size */
export function fan(size) {
  const shown = Math.min(size, 7);
  return html`<span class="fk-fan" aria-hidden="true">
    ${Array.from({ length: shown }, (_, i) => html`<span style="--i:${i - (shown - 1) / 2}">${back()}</span>`)}
  </span>`;
}

/**
 * A card that lies face down until it is known, and then turns over.
 * @param {Translate} t
 * @param {string | null} card
 */
export const turning = (t, card) =>
  html`<span class="fk-flip" ?data-up=${!!card}>${back()}${card ? face(t, card) : nothing}</span>`;
