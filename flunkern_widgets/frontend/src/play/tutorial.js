// The tutorial: the real table, with a coach beside it.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { browserStore } from "../transport/store.js";
import { cardName } from "../ui/cards.js";
import { button, languageControl, toggle } from "../ui/controls.js";
import { Alarm, PACE } from "../ui/pace.js";
import { isolated } from "../ui/texts.js";
import { Board } from "./board.js";
import { answers, dock } from "./dock.js";
import { ending } from "./ending.js";
import { point } from "./pointing.js";
import { noteProgress, progress } from "./progress.js";
import { latest, noticeText, seatNames } from "./words.js";

/** @import { Host } from "../ui/host.js" */
/** @import { Fact, TutorialScreen } from "../screens/play.js" */

export class Tutorial {
  screen = /** @type {TutorialScreen} */ ({});
  board = /** @type {Board} */ ({});
  listing = false;
  read = "";
  alarm = new Alarm();
  /** @type {{ done: string[], within: [number, number] } | null} A class keeps the progress, and opens the chapters. */
  inClass = null;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /** @param {TutorialScreen} screen */
  show(screen) {
    const first = this.screen.deal === undefined;
    if (screen.deal === this.screen.deal) this.board.show(screen.scene);
    else this.board = new Board(this.host, screen.scene, (move) => this.host.decide({ type: "move", move }));
    this.screen = screen;
    if (
      first &&
      this.host.inApp &&
      !this.inClass &&
      browserStore.get("show_me") === "true" &&
      !screen.show_me
    )
      this.host.send({ type: "show_me", on: true });
    if (first && screen.ours) this.resume();
    // On the way to the remembered step, the one on show must not replace it.
    if (screen.ours && !this.host.client.waiting) this.keepPlace();
  }

  /** Returns to the remembered step, unless a link asked for another chapter. */
  resume() {
    const { chapter, step } = progress();
    const { screen } = this;
    const exists = step >= 0 && step < (screen.chapters.find(({ id }) => id === chapter)?.steps ?? 0);
    const reloaded = this.host.inApp && chapter === screen.chapter && screen.step === 0;
    const elsewhere = chapter !== screen.chapter || step !== screen.step;
    if (exists && elsewhere && (screen.resumes || reloaded)) this.host.decide({ type: "go", chapter, step });
  }

  keepPlace() {
    const { chapter, step, at_end } = this.screen;
    // The last chapter is a game, which the table ticks off when it is over.
    noteProgress(chapter, step, step === this.chapter.steps - 1 && !at_end);
    if (!this.host.inApp) return;
    const address = new URL(location.href);
    address.searchParams.set("chapter", chapter);
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  }

  get chapter() {
    return this.screen.chapters.filter(({ id }) => id === this.screen.chapter)[0];
  }

  /** The caption waits until there is something to see. */
  get waits() {
    return this.board.reveal ? "reveal" : this.screen.waits_for;
  }

  /** @param {number} way */
  turnPage(way) {
    if (way < 0) this.host.decide({ type: "back" });
    else if (this.board.reveal) this.board.endReveal();
    else this.host.decide({ type: this.screen.at_end && this.screen.ours ? "practise" : "next" });
    return true;
  }

  drawn() {
    const { screen, waits } = this;
    this.board.drawn();
    const atRest = waits !== "bot" && waits !== "reveal";
    point(this.host, atRest ? screen.point : null, atRest ? screen.hint : null);
    const place = `${screen.chapter} ${screen.step}`;
    if (atRest && place !== this.read && this.host.inApp) {
      // On a phone, "Next" can be a long way below the caption.
      this.host.find(".fk-coach-head")?.scrollIntoView({ block: "nearest" });
      this.read = place;
    }
    if (waits === "bot")
      this.alarm.set(`${this.host.state}`, PACE.normal.think, () => this.host.decide({ type: "step" }));
    else this.alarm.clear();
  }

  stop() {
    this.alarm.clear();
  }

  /** @param {TutorialScreen["say"]} caption */
  say(caption) {
    const { t } = this.host;
    /** @param {Fact} fact */
    const word = (fact) => {
      if (typeof fact === "number") return `${fact}`;
      // An author's sentence is in the third person.
      if (fact.seats) return t.list(fact.seats.map((seat) => seatNames(t, this.board.scene.seats)[seat]));
      if (fact.cards !== undefined) return t("count.cards", { n: fact.cards });
      return fact.card ? cardName(t, fact.card) : t(`a.${fact.vegetable}`);
    };
    const { facts } = this.screen;
    return t
      .say(caption)
      .replace(/\{(\w+)\}/g, (gap, name) => (Object.hasOwn(facts, name) ? word(facts[name]) : gap));
  }

  options() {
    const { t } = this.host;
    const { options } = this.screen;
    return html`<div class="fk-options">
      ${options.map(({ seat, cards, tried }, option) => {
        const name = seat === null ? t("tutorial.nobody") : this.board.names[seat];
        return html`<button type="button" class="fk-button ${tried ? "fk-tried" : ""}" data-option=${option}
          data-focus=${option ? nothing : "first"} @click=${() => this.host.decide({ type: "answer", option })}>
          ${cards === null ? name : `${isolated(name)}: ${t("count.cards", { n: cards })}`}
        </button>`;
      })}
    </div>`;
  }

  list() {
    const { t } = this.host;
    const done = this.screen.ours ? progress().done : (this.inClass?.done ?? []);
    const [first, last] = this.inClass?.within ?? [0, Infinity];
    /** @param {string} chapter */
    const go = (chapter) => {
      this.listing = false;
      this.host.decide({ type: "go", chapter });
    };
    /** @param {KeyboardEvent} event */
    const onEscape = (event) => event.key === "Escape" && this.toggleList();
    return html`<ol class="fk-chapters" @keydown=${onEscape}>
      ${this.screen.chapters.map(
        (
          { id, title },
          place,
        ) => html`<li><button type="button" data-chapter=${id} data-done=${done.includes(id)} ?disabled=${place < first || place > last}
          aria-current=${id === this.screen.chapter} data-focus=${id === this.screen.chapter ? "grab" : nothing}
          @click=${() => go(id)}>
          <b>${place + 1}</b>${t.say(title)}${done.includes(id) ? html`<span class="fk-unseen">, ${t("tutorial.done")}</span>` : nothing}
        </button></li>`,
      )}
    </ol>`;
  }

  /** @param {boolean} on */
  setShowMe(on) {
    if (this.host.inApp) browserStore.set("show_me", `${on}`);
    this.host.send({ type: "show_me", on });
  }

  toggleList() {
    this.listing = !this.listing;
    this.host.redraw();
  }

  coach() {
    const { host, screen, board, waits, chapter } = this;
    const { t } = host;
    const atRest = waits !== "bot" && waits !== "reveal";
    const passing = waits === "bot" ? latest(t, board.scene, board.names) || "…" : "";
    const own = screen.notice?.key === "why.this_step" && screen.why;
    const [number, last] = [screen.chapters.indexOf(chapter) + 1, screen.step === chapter.steps - 1];
    let onward = last && atRest ? "tutorial.next_chapter" : "tutorial.next";
    if (screen.at_end && screen.ours) onward = "tutorial.practise";
    const free = !(waits === "move" || waits === "answer") || screen.show_me;
    const finished = screen.at_end && !screen.ours && atRest;
    return html`<div class="fk-coach">
      <div class="fk-coach-head">
        <h2>${screen.chapters.length > 1 ? `${number}. ` : ""}${t.say(chapter.title)}</h2>
        <p class="fk-dots" role="img" aria-label=${t("tutorial.position", { step: screen.step + 1, length: chapter.steps })}>
          ${Array.from({ length: chapter.steps }, (_, i) => html`<i class=${i <= screen.step ? "fk-reached" : ""}></i>`)}
        </p>
      </div>
      <div class="fk-caption" aria-live="polite">
        ${screen.praised && waits !== "bot" ? html`<b class="fk-praise">${t("tutorial.praise")}</b>` : nothing}
        ${atRest ? keyed(`${screen.chapter} ${screen.step}`, html`<span>${this.say(screen.say)}</span>`) : html`<span class="fk-quiet" aria-hidden="true">${passing}</span>`}
      </div>
      ${waits === "answer" ? this.options() : nothing}
      <p class="fk-notice" role="alert">${own ? this.say(own) : noticeText(t, screen.notice)}</p>
      <div class="fk-pager">
        <div class="fk-actions" data-tap="brisk">
          ${button("back", t("tutorial.back"), () => this.turnPage(-1), { disabled: number === 1 && screen.step === 0 })}
          ${button("next", t(onward), () => this.turnPage(1), { main: free, disabled: finished, focus: waits === "bot" ? "wait" : free ? "first" : undefined })}
        </div>
        <div class="fk-actions">
          ${screen.chapters.length > 1 ? button("chapters", t("tutorial.chapters"), () => this.toggleList()) : nothing}
          ${toggle("show_me", t("tutorial.show_me"), screen.show_me, (on) => this.setShowMe(on))}
          ${languageControl(host)}
        </div>
      </div>
    </div>`;
  }

  view() {
    const { board, screen, waits } = this;
    const { t } = this.host;
    if (this.listing) {
      return html`<div class="fk-setup">
        <h2>${t("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${button("close", t("tools.to_tutorial"), () => this.toggleList())}</div>
      </div>`;
    }
    const bar =
      waits === "move" && board.scene.accusable ? html`<div class="fk-bar">${answers(board)}</div>` : nothing;
    return html`<div class="fk-table fk-tutorial" role="group" aria-label=${t("board.label")} data-waits=${waits}
      data-state=${this.host.state} data-chapter=${screen.chapter} data-step=${screen.step}>
      ${this.coach()}
      ${board.felt(board.scene.result ? ending(board, nothing) : null)}
      ${dock(board, { bar })}
      ${board.announcer("")}
    </div>`;
  }
}
