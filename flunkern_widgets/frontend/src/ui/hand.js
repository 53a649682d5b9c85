// A hand. Equal cards share one stack, so even a hundred cards take a few rows.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cardName, face } from "./cards.js";

/** @import { Translate } from "./texts.js" */

const CROWDED = 14;

/**
 * @typedef {object} HandOptions
 * @property {string} [label]
 * @property {(card: string) => void} [choose] Without it the cards are only shown.
 * @property {(card: string) => boolean} [allowed] A card that is not can still be pressed, to learn why.
 * @property {string | null} [chosen]
 * @property {string[]} [fresh] Cards that were just drawn.
 */

/**
 * A hand is one tab stop: its first card, or while the focus is within it the focused one.
 * @param {FocusEvent} event
 */
function rove(event) {
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const stop = event.type === "focusin" ? event.target : buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
}

/** @param {KeyboardEvent} event */
function walk(event) {
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const from = /** @type {HTMLButtonElement} */ (event.target);
  const at = buttons.indexOf(from);
  /** @param {HTMLElement} button */
  const sideways = (button) => Math.abs(button.offsetLeft - from.offsetLeft);
  /** @param {HTMLButtonElement[]} others In the order of distance in rows. */
  const nearestInNextRow = (others) => {
    const row = others.find((button) => button.offsetTop !== from.offsetTop)?.offsetTop;
    return others.filter((button) => button.offsetTop === row).sort((a, b) => sideways(a) - sideways(b))[0];
  };
  /** @type {Record<string, () => HTMLElement | undefined>} */
  const targets = {
    ArrowRight: () => buttons[(at + 1) % buttons.length],
    ArrowLeft: () => buttons.at(at - 1),
    ArrowDown: () => nearestInNextRow(buttons.slice(at)),
    ArrowUp: () => nearestInNextRow(buttons.slice(0, at).reverse()),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  if (!(event.key in targets) || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  targets[event.key]()?.focus();
}

/**
 * @param {Translate} t
 * @param {string[]} cards Sorted.
 * @param {HandOptions} [options]
 */
export function hand(t, cards, { label, choose, allowed = () => true, chosen, fresh = [] } = {}) {
  const stacks = [...new Set(cards)];
  /**
   * @param {string} card
   * @param {number} place
   */
  const stack = (card, place) => {
    const n = cards.lastIndexOf(card) - cards.indexOf(card) + 1;
    const counted = n > 1 ? t("hand.copies", { card: cardName(t, card), n }) : cardName(t, card);
    const isFresh = fresh.includes(card);
    const name = isFresh ? `${counted}, ${t("hand.new")}` : counted;
    const picture = html`${face(t, card)}${n > 1 ? html`<span class="fk-copies" aria-hidden="true">×${n}</span>` : nothing}`;
    const look = `fk-stack${n > 1 ? " fk-many" : ""}${isFresh ? " fk-fresh" : ""}`;
    // One element whether or not it can be chosen, so that a passing turn rebuilds no card.
    return html`<button type="button" class=${look} aria-label=${name} ?disabled=${!choose}
      data-card=${choose ? card : nothing} aria-disabled=${choose ? !allowed(card) : nothing}
      aria-pressed=${chosen === undefined ? nothing : card === chosen} tabindex=${place ? -1 : 0}
      data-focus=${choose && !place && stacks.some(allowed) ? "first" : nothing} @click=${() => choose?.(card)}>${picture}</button>`;
  };
  return html`<div class="fk-hand ${stacks.length > CROWDED ? "fk-crowded" : ""}" role=${choose ? "toolbar" : "group"}
    aria-label=${label ?? t("hand.label", { cards: t("count.cards", { n: cards.length }) })} @keydown=${walk} @focusin=${rove} @focusout=${rove}>
    ${stacks.length ? repeat(stacks, (card) => card, stack) : html`<p class="fk-quiet">${t("hand.empty")}</p>`}
  </div>`;
}
