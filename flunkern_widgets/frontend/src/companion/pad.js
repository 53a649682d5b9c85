// The score pad: counting the hands, and the evening's table.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { fan } from "../ui/cards.js";
import { button, field } from "../ui/controls.js";
import { hand } from "../ui/hand.js";
import { brief } from "./names.js";
import { cardPicker } from "./picker.js";
import { scoreTable } from "./scores.js";

/** @import { PadScreen } from "../screens/companion.js" */
/** @import { Companion } from "./types.js" */

export class Pad {
  /** @type {Map<number, string>} What is typed and not yet taken. */
  typed = new Map();
  /** @type {number | null} Whose cards are being tapped. */
  counting = null;
  /** @type {string | null} The total that was typed for them before, which the first card replaces. */
  total = null;
  striking = false;

  /** @param {Companion} companion */
  constructor(companion) {
    this.companion = companion;
  }

  /** @param {number | null} person */
  count(person) {
    const held = this.companion.screen.pad.counts.find((count) => count.person === person);
    const total = held && (this.typed.get(held.person) ?? (held.cards.length ? "" : `${held.points ?? ""}`));
    [this.counting, this.total] = [person, total?.trim() || null];
    if (person !== null) this.typed.delete(person);
    this.companion.host.redraw();
  }

  /** @param {number} person */
  async hand(person) {
    const count = this.typed.get(person);
    if (count === undefined || (await this.companion.host.send({ type: "count", person, count })).failed)
      return;
    if (this.typed.get(person) === count) this.typed.delete(person);
    this.companion.host.redraw();
  }

  /** @param {Event} event */
  score = (event) => {
    event.preventDefault();
    this.striking = false;
    for (const { person } of this.companion.screen.pad.counts) this.hand(person);
    this.companion.host.send({ type: "score" });
  };

  strike = () => {
    this.striking = true;
    this.companion.host.redraw();
  };

  /** @param {import("../transport/client.js").Intent} intent */
  leave(intent) {
    this.typed.clear();
    this.striking = false;
    this.companion.host
      .send(intent)
      .then(() => this.companion.host.find(".fk-scoring")?.scrollIntoView({ block: "nearest" }));
  }

  /** @param {PadScreen["counts"][0]} count */
  tapping({ person, points, cards }) {
    const { host, screen, name, badge } = this.companion;
    const { t } = host;
    const next = screen.pad.counts.find((other) => other.points === null && other.person !== person);
    /** @param {number | null} then A hand with no card tapped is an empty one. */
    const done = (then) => {
      if (points === null && !host.client.waiting) host.send({ type: "count", person, count: 0 });
      this.count(then);
    };
    const { total } = this;
    const back = () => {
      if (total !== null) {
        this.typed.set(person, total);
        this.hand(person);
      }
      this.count(null);
    };
    /** @param {string} card */
    const remove = (card) =>
      host.send({
        type: "count",
        person,
        ...(total !== null && cards.length === 1 ? { count: total } : { remove: card }),
      });
    return html`
      <div class="fk-tally">
        <h2 tabindex="-1" data-focus="grab">${badge(person)}</h2>
        <p role="status"><b>${t("pad.points", { n: points ?? 0 })}</b></p>
      </div>
      <div class="fk-tapped" data-tap="brisk">
        ${cards.length ? hand(t, cards, { label: t("pad.remove"), choose: remove }) : nothing}
        <p class="fk-quiet">${t(cards.length ? "pad.remove" : "pad.tap")}</p>
      </div>
      <div class="fk-thumb">
        ${cardPicker(t, screen.faces, { label: t("pad.tap"), held: cards, choose: (add) => host.send({ type: "count", person, add }) })}
        <div class="fk-actions">
          ${button("back", total === null ? t("board.cancel") : t("pad.typed_again", { n: total }), back)}
          ${button("done", next ? t("pad.next", { name: brief(name(next.person)) }) : t("pad.done"), () => done(next?.person ?? null), { main: true })}
        </div>
      </div>`;
  }

  /** @param {PadScreen["counts"][0]} count */
  row = ({ person, points }) => {
    const { host, name, badge } = this.companion;
    const { t } = host;
    /** @param {KeyboardEvent} event */
    const onward = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const stops = [
        .../** @type {NodeListOf<HTMLElement>} */ (
          host.root.querySelectorAll("[name=points], [data-action=score]")
        ),
      ];
      stops[stops.indexOf(field(event)) + 1].focus();
    };
    /** @param {Event} event A phone's numeric keypad has no plus. */
    const plus = (event) => {
      const input = /** @type {HTMLInputElement} */ (field(event).previousElementSibling);
      if (/\d\s*$/.test(input.value)) input.value += "+";
      this.typed.set(person, input.value);
      input.focus();
      input.setSelectionRange(input.value.length, input.value.length);
      input.scrollLeft = input.scrollWidth;
    };
    return html`<li data-person=${person}>
      <p>${badge(person)}</p>
      <button type="button" class="fk-button" data-action="cards" aria-label="${t("pad.cards")}: ${name(person)}"
        @click=${() => this.count(person)}>${t("pad.cards")}</button>
      <input type="text" name="points" inputmode="numeric" enterkeyhint="next" autocomplete="off" maxlength="400"
        placeholder="?" aria-label="${t("end.score")}: ${name(person)}" .value=${live(this.typed.get(person) ?? `${points ?? ""}`)}
        @input=${(/** @type {Event} */ event) => this.typed.set(person, field(event).value)}
        @focusout=${() => this.hand(person)} @keydown=${onward}>
      <button type="button" class="fk-button" data-action="plus" data-tap="repeat" tabindex="-1" aria-label="${t("pad.plus")}: ${name(person)}"
        @mousedown=${(/** @type {Event} */ event) => event.preventDefault()} @click=${plus}>+</button>
    </li>`;
  };

  winner() {
    const { host, screen, name } = this.companion;
    const { just_scored } = screen;
    if (just_scored === null) return nothing;
    const { winners, points } = screen.pad.games[just_scored];
    const names = host.t.list(winners.map(name));
    return html`<p class="fk-mat fk-champion"><small>${host.t("pad.game", { n: just_scored + 1 })}</small>
      <b>${host.t(winners.length > 1 ? "end.winners" : "end.winner", { names })}</b>
      ${points.filter((total) => !total).length > 1 ? html`<small>${host.t("pad.two_empty")}</small>` : nothing}</p>`;
  }

  view() {
    const { host, screen, open } = this.companion;
    const { t } = host;
    const { counts, editing, games } = screen.pad;
    const tapped = counts.find(({ person }) => person === this.counting);
    if (tapped) return this.tapping(tapped);
    return html`
      <div role="status">${this.winner()}</div>
      ${games.length ? scoreTable(this.companion, (game) => this.leave({ type: "edit", game })) : html`<p class="fk-mat fk-called">${fan(5)}${t("pad.how")}</p>`}
      <form class="fk-scoring fk-thumb" @submit=${this.score}>
        <div class="fk-tally">
          <h2 tabindex="-1" data-focus="first">${t("pad.game", { n: (editing ?? games.length) + 1 })}</h2>
          ${editing === null ? button("players", t("pad.players"), () => open("evening")) : nothing}
        </div>
        <ul>${repeat(counts, ({ person }) => person, this.row)}</ul>
        <button type="button" class="fk-button fk-main" data-action="score" @click=${this.score}>${t("pad.score")}</button>
        ${
          editing === null
            ? nothing
            : html`<div class="fk-actions">
              ${button("cancel", t("tools.cancel"), () => this.leave({ type: "edit", game: null }))}
              ${this.striking ? button("really-strike", t("pad.really_strike"), () => this.leave({ type: "strike" }), { focus: "grab" }) : button("strike", t("pad.strike"), this.strike)}
            </div>`
        }
      </form>`;
  }
}
