import { html, nothing } from "lit-html";
import { art } from "./art.js";
import { back, cardName, face } from "./cards.js";

/** @import { Translate } from "./texts.js" */

/**
 * A pile that grows quickly at first and then more slowly. The draw pile is tidy, the discard pile is not.
 * @param {Translate} t
 * @param {"draw" | "discard"} which
 * @param {number} size
 * @param {string | null} [top] A card that lies face up.
 */
export function pile(t, which, size, top = null) {
  const untidy = which === "discard";
  const layers = Math.min(size, Math.round((untidy ? 2.2 : 1.1) * Math.sqrt(size)));
  /** @param {number} i */
  const layer = (
    i,
  ) => html`<span class="fk-layer" style="--i:${i};--turn:${untidy ? ((i * 47) % 23) - 9 : 0}deg">
    ${top && i === layers - 1 ? face(t, top) : back()}
  </span>`;
  return html`<div class="fk-pile" data-part=${which}>
    <div class="fk-heap">${Array.from({ length: layers }, (_, i) => layer(i))}</div>
    <p><span>${t(`pile.${which}`)}</span> <b>${size}</b></p>
    ${top ? html`<p class="fk-unseen">${t("pile.top", { card: cardName(t, top) })}</p>` : nothing}
  </div>`;
}

/**
 * The claim, as a speech bubble.
 * @param {Translate} t
 * @param {string | null} claim
 * @param {string} [says] Who made it.
 */
export function bubble(t, claim, says) {
  if (!claim) return html`<p class="fk-bubble fk-silent" data-part="claim">${t("pile.no_claim")}</p>`;
  return html`<p class="fk-bubble" data-part="claim" data-kind=${claim}>
    <small>${says ?? t("pile.claim")}</small>
    ${art(claim)}<b>${t(`card.${claim}`)}</b>
  </p>`;
}
