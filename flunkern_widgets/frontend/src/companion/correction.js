// After missed moves: saying how things really stand.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { VEGETABLES } from "../ui/cards.js";
import { button, field, select, toggle } from "../ui/controls.js";

/** @import { Facts } from "../screens/companion.js" */
/** @import { Companion } from "./types.js" */

export class Correction {
  /**
   * @param {Companion} companion
   * @param {string[]} names
   * @param {(sheet: null) => void} cover
   */
  constructor(companion, names, cover) {
    this.companion = companion;
    this.names = names;
    this.close = () => cover(null);
    this.facts = structuredClone(companion.screen.follow.facts);
  }

  /** @param {Partial<Facts>} changes */
  change(changes) {
    Object.assign(this.facts, changes);
    this.companion.host.redraw();
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {number} value
   * @param {(value: number) => void} set
   */
  stepper(name, label, value, set) {
    const { t } = this.companion.host;
    const put = (/** @type {number} */ n) =>
      set(Math.max(0, Math.min(n, this.companion.screen.follow.in_game)));
    const typed = (/** @type {Event} */ event) =>
      put(Number(field(event).value.normalize("NFKC").replace(/\D/g, "")));
    return html`<li data-count=${name}>
      <p><bdi>${label}</bdi></p>
      <button type="button" class="fk-button" data-action="fewer" data-tap="repeat" aria-label=${t("correct.fewer", { name: label })} @click=${() => put(value - 1)}>−</button>
      <input type="text" inputmode="numeric" maxlength="3" aria-label=${label} .value=${live(`${value}`)} @input=${typed}
        @focus=${(/** @type {Event} */ event) => field(event).select()}>
      <button type="button" class="fk-button" data-action="more" data-tap="repeat" aria-label=${t("correct.more", { name: label })} @click=${() => put(value + 1)}>+</button>
    </li>`;
  }

  /** What is wrong with a correction stays on this sheet, and so does what was entered. */
  save = async () => {
    if (!(await this.companion.host.decide({ type: "correct", facts: this.facts })).failed) this.close();
  };

  view() {
    const { host, screen } = this.companion;
    const { t } = host;
    const { facts, names } = this;
    const hands = facts.hand_sizes;
    const { in_game } = screen.follow;
    const counted = hands.reduce((sum, size) => sum + size, facts.draw_size + facts.discard_size);
    const rest = facts.discard_size + in_game - counted;
    /** @type {Record<string, [string, string][]>} */
    const options = {
      turn: names.map((name, seat) => [`${seat}`, name]),
      claim: [
        ["", t("pile.no_claim")],
        ...VEGETABLES.map((kind) => /** @type {[string, string]} */ ([kind, t(`card.${kind}`)])),
      ],
      direction: [
        ["1", t("board.clockwise")],
        ["-1", t("board.anticlockwise")],
      ],
    };
    /**
     * @param {"turn" | "claim" | "direction"} name
     * @param {string} label
     * @param {(value: string) => Partial<Facts>} read
     */
    const choice = (name, label, read) =>
      html`<li><p>${label}</p>${select(name, label, options[name], `${facts[name] ?? ""}`, (value) => this.change(read(value)))}</li>`;
    return html`
      <h2 tabindex="-1" data-focus="grab">${t("correct.title")}</h2>
      <ul class="fk-facts">
        ${choice("turn", t("correct.turn"), (turn) => ({ turn: Number(turn) }))}
        ${choice("claim", t("pile.claim"), (claim) => ({ claim: claim || null, accusable: facts.accusable && !!claim }))}
        ${choice("direction", t("correct.direction"), (way) => ({ direction: Number(way) }))}
        ${hands.map((size, seat) => this.stepper(`${seat}`, names[seat], size, (n) => this.change({ hand_sizes: hands.map((old, at) => (at === seat ? n : old)) })))}
        ${this.stepper("draw", t("pile.draw"), facts.draw_size, (n) => this.change({ draw_size: n }))}
        ${this.stepper("discard", t("pile.discard"), facts.discard_size, (n) => this.change({ discard_size: n }))}
      </ul>
      ${toggle("accusable", t("correct.accusable"), facts.accusable, (accusable) => this.change({ accusable }))}
      ${toggle("reshuffled", t("correct.reshuffled"), facts.reshuffled, (reshuffled) => this.change({ reshuffled }))}
      <div class="fk-thumb fk-pinned">
        <p class="fk-notice" role="status">${counted === in_game ? nothing : t("correct.sum", { counted, in_game })}</p>
        ${counted !== in_game && rest >= 0 ? button("rest", t("correct.rest", { n: rest }), () => this.change({ discard_size: rest })) : nothing}
        <div class="fk-actions">${button("back", t("tools.cancel"), this.close)}${button("save", t("correct.save"), this.save, { main: true })}</div>
      </div>`;
  }
}
