// The referee: a verdict on an accusation, how to set up, and answers to arguments.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { pageAddress } from "../transport/root.js";
import { ACTIONS, face, fan } from "../ui/cards.js";
import { button, segments } from "../ui/controls.js";
import { pile } from "../ui/pile.js";
import { stage } from "../ui/reveal.js";
import { claimPicker, doubleSwitch, shownPicker } from "./picker.js";

/** @import { Ruling } from "../screens/companion.js" */
/** @import { Companion } from "./types.js" */

/** Each argument, with the place of its rule on the sheet and whether that is a ruling of ours. */
const ARGUMENTS = /** @type {const} */ ([
  ["after_reverse", "follow", true],
  ["last_bomb", "last", true],
  ["who_accuses", "follow", false],
  ["who_opens", "next", false],
  ["pile_stays", "next", false],
  ["may_lie", "follow", false],
  ["may_pass", "follow", false],
  ["open_action", "open", true],
  ["reverse_claim", "reverse", true],
  ["double_bomb", "double", true],
  ["only_doubles", "double", true],
  ["last_up", "last", true],
  ["runs_out", "reshuffle", true],
  ["tie", "points", true],
]);

export class Referee {
  page = "liar";
  /** @type {string | null} */
  claim = null;
  /** @type {string | null} */
  card = null;
  double = false;
  /** Whether the turned card was its player's last, and whether the double was. */
  last = false;
  last_double = false;
  /** @type {number | null} */
  players = null;

  /** @param {Companion} companion */
  constructor(companion) {
    this.companion = companion;
  }

  /** @param {Partial<Referee>} changes */
  change(changes) {
    Object.assign(this, changes);
    const { claim, card, double, last, last_double } = this;
    const told = claim && card ? { claim, card, double, last, last_double } : {};
    this.companion.host.send({ type: "rule", ...told });
    this.companion.host.redraw();
  }

  /** @param {string} place */
  link(place) {
    const { inApp, t } = this.companion.host;
    const sheet = `${pageAddress("rules")}#${place}`;
    return inApp ? html`<a href=${sheet} target="_blank">${t("referee.sheet")}</a>` : nothing;
  }

  /** @param {Ruling} ruling */
  verdict(ruling) {
    const { t } = this.companion.host;
    const { verdict, double, count, taker, winner } = ruling;
    const who = t(`referee.${taker}`);
    const penalty = t(`referee.${count ? "draws" : "takes_pile"}${winner ? "_finally" : ""}`, {
      who,
      cards: t("count.cards", { n: count ?? 0 }),
    });
    const sentence = winner ? `${penalty} ${t("referee.wins", { who: t(`referee.${winner}`) })}` : penalty;
    const outcome = { ...ruling, count: count ?? t("referee.whole_pile") };
    const rule = verdict === "bomb" ? "bomb" : double ? "double" : "reveal";
    /** @param {"last" | "last_double"} what */
    const wasLast = (
      what,
    ) => html`<button type="button" class="fk-chit fk-tick" data-kind="double" data-action=${what} data-tap="brisk"
      aria-pressed=${this[what]} @click=${() => this.change({ [what]: !this[what] })}><b>${t(`referee.${what}`)}</b></button>`;
    const next = { claim: null, card: null, double: false, last: false, last_double: false };
    return html`
      <div class="fk-mat" data-speed="fast" role="status">
        ${keyed(ruling.card, stage(t, { taker: who }, ruling.claim, outcome, sentence, nothing))}
      </div>
      <div class="fk-thumb">
      <p class="fk-law"><b>${t("referee.rule")}</b> ${
        winner || this.last
          ? html`${t("sheet.last")} ${t(winner === "accuser" ? "sheet.last_up" : "sheet.last_down")} ${this.link("last")}`
          : html`${rule === "reveal" ? nothing : `${t(`card.${rule}`)}.`} ${t(`sheet.${rule}`)}
            ${verdict === "bomb" && double ? `${t("card.double")}: ${t("sheet.double_pile")}` : nothing} ${this.link(rule)}`
      }</p>
        <div class="fk-circumstances">
          ${doubleSwitch(t, double, () => this.change({ double: !double }))}
          ${wasLast("last")} ${double ? wasLast("last_double") : nothing}
        </div>
        ${button("next", t("referee.next"), () => this.change(next), { main: true, focus: "grab" })}
      </div>`;
  }

  liar() {
    const { host, screen } = this.companion;
    const { t } = host;
    if (screen.ruling && this.claim && this.card) return this.verdict(screen.ruling);
    return html`<p class="fk-mat fk-called">${t("referee.called")} <b class="fk-shout">${t("reveal.shout")}</b></p>
    <div class="fk-thumb">
      <h2 class="fk-cue"><i>1</i>${t("referee.claim")}</h2>
      ${claimPicker(t, t("referee.claim"), (claim) => this.change({ claim }), this.claim)}
      <h2 class="fk-cue"><i>2</i>${t("referee.card")}</h2>
      ${shownPicker(t, screen.faces, this, (changes) => this.change(changes))}
    </div>`;
  }

  setup() {
    const { host, screen } = this.companion;
    const { t } = host;
    const players = this.players ?? screen.seats.length;
    const sizes = screen.setups.find((setup) => setup.players === players) ?? screen.setups[0];
    /** @type {[string, string][]} */
    const counts = screen.setups.map((setup) => [`${setup.players}`, `${setup.players}`]);
    return html`
      ${segments("players", t("referee.players"), counts, `${players}`, (n) => this.change({ players: Number(n) }))}
      <div class="fk-mat fk-dealt" aria-hidden="true">
        <div><p>${t("referee.setup.each")} ${fan(7)}<b>${sizes.vegetables}</b></p><p>${ACTIONS.map((card) => face(t, card))}</p></div>
        ${pile(t, "draw", sizes.draw)}
      </div>
      <ol class="fk-guide-steps" aria-live="polite">
        <li>${t("referee.setup.actions")} ${sizes.spare ? t("referee.setup.spare", sizes) : nothing}</li>
        <li>${t("referee.setup.deal", sizes)}</li>
        <li>${t("referee.setup.pile", sizes)}</li>
        <li>${t("referee.setup.start")}</li>
      </ol>
      ${players === 2 ? html`<p class="fk-law"><b>${t("sheet.ours")}</b> ${t("sheet.players")}</p>` : nothing}`;
  }

  arguments() {
    const { t } = this.companion.host;
    return html`<div class="fk-arguments">
      ${ARGUMENTS.map(
        ([name, place, ours]) => html`<details name="fk-argument">
          <summary>${t(`faq.${name}.ask`)}</summary>
          <p>${t(`faq.${name}.answer`)} ${ours ? html`<mark>${t("sheet.ours")}</mark>` : nothing} ${this.link(place)}</p>
        </details>`,
      )}
      <p class="fk-quiet">${t("sheet.ours_about")}</p>
    </div>`;
  }

  view() {
    const { t } = this.companion.host;
    /** @type {[string, string][]} */
    const pages = [
      ["liar", t("reveal.shout")],
      ["setup", t("referee.setup.title")],
      ["arguments", t("referee.arguments")],
    ];
    return html`${segments("page", t("companion.referee"), pages, this.page, (page) => this.change({ page }))}
      ${this.page === "liar" ? this.liar() : this.page === "setup" ? this.setup() : this.arguments()}`;
  }
}
