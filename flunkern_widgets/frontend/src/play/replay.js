// Stepping through a recorded game.
import { html, nothing } from "lit-html";
import { art } from "../ui/art.js";
import { button, homeButton, languageControl, select, toggle } from "../ui/controls.js";
import { askUser } from "../ui/dialog.js";
import { downloadButton, uploadButton } from "../ui/files.js";
import { Alarm, PACE } from "../ui/pace.js";
import { Board } from "./board.js";
import { chart } from "./chart.js";
import { dock } from "./dock.js";
import { ending } from "./ending.js";
import { log } from "./log.js";
import { reviewPage } from "./review.js";
import { noticeText } from "./words.js";

/** @import { Host } from "../ui/host.js" */
/** @typedef {import("../screens/play.js").ReplayScreen & { home: string, running: boolean }} ReplayScreen */

/** @type {Record<string, string>} */
const EXAMPLE_ART = { short: "carrot", bomb: "bomb", points: "aubergine" };
const ICONS = {
  earlier_accusation: "M6 5v14M19 5l-9 7 9 7z",
  earlier: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  later: "M9 5l7 7-7 7",
  later_accusation: "M18 5v14M5 5l9 7-9 7z",
};

export class Replay {
  screen = /** @type {ReplayScreen} */ ({});
  /** @type {Board | null} */
  board = null;
  choosing = false;
  reviewing = false;
  playing = false;
  /** @type {boolean | undefined} Whether the next screen's accusation is acted out; by default, if it is next. */
  drama = undefined;
  alarm = new Alarm();

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /** @param {ReplayScreen} screen */
  show(screen) {
    if (screen.scene && this.board && screen.deal === this.screen.deal)
      this.board.show(screen.scene, this.drama);
    else if (screen.scene) {
      this.board = new Board(this.host, screen.scene, null);
      this.choosing = this.reviewing = this.playing = false;
    }
    this.screen = screen;
    if (!this.host.client.waiting) this.drama = undefined;
  }

  /** @returns {number} Where the slider is, which may be ahead of the screen. */
  get step() {
    return this.host.client.pending("seek")?.step ?? this.screen.step;
  }

  /** @param {Board} board */
  openReview({ scene }) {
    const person = Math.max(
      scene.seats.findIndex((seat) => !seat.bot),
      0,
    );
    this.change({ reviewing: true, playing: false });
    if (!this.screen.review) this.host.send({ type: "review", seat: this.screen.seat ?? person });
  }

  /** @param {Partial<Replay>} changes */
  change(changes) {
    Object.assign(this, changes);
    this.host.redraw();
  }

  /**
   * @param {number} step
   * @param {boolean} [drama]
   */
  seek(step, drama) {
    if (step < 0 || step > this.screen.length || step === this.step) return;
    this.host.send({ type: "seek", step }, { latest: "seek" });
    this.change({ drama });
  }

  /** @param {number} way */
  turnPage(way) {
    if (!this.board || this.choosing || this.reviewing) return false;
    if (way > 0 && this.board.reveal) this.board.endReveal();
    else this.seek(this.step + way, way > 0 ? undefined : false);
    return true;
  }

  /** @param {boolean} forward */
  jump(forward) {
    this.drama = true;
    this.host.send({ type: "jump", forward });
  }

  drawn() {
    const { board, screen } = this;
    board?.drawn();
    if (!this.playing || this.choosing || (screen.asking && !board?.reveal) || this.host.client.waiting)
      this.alarm.clear();
    else if (board?.reveal)
      this.alarm.set(`reveal ${screen.step}`, PACE.normal.reveal, () => board.endReveal());
    else if (screen.step === screen.length) this.change({ playing: false });
    else this.alarm.set(`move ${screen.step}`, PACE.normal.think, () => this.turnPage(1));
  }

  stop() {
    this.alarm.clear();
  }

  chooser() {
    const { host, screen } = this;
    const { t } = host;
    return html`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${t("replay.choose")}</h2>${languageControl(host)}</div>
      <div class="fk-examples">
        ${screen.examples.map(
          (
            name,
          ) => html`<button type="button" data-example=${name} @click=${() => this.host.send({ type: "example", name })}>
            ${art(EXAMPLE_ART[name])}<b>${t(`replay.${name}.title`)}</b><small>${t(`replay.${name}.about`)}</small>
          </button>`,
        )}
      </div>
      <div class="fk-actions">
        ${uploadButton(host)}
        ${this.board ? button("back", t("tools.to_replay"), () => this.change({ choosing: false })) : nothing}
      </div>
      <small>${t("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${noticeText(t, screen.notice)}</p>
    </div>`;
  }

  /** @param {Board} board */
  transport(board) {
    const { t } = this.host;
    const { length } = this.screen;
    const step = this.step;
    /**
     * @param {keyof typeof ICONS} name
     * @param {string} label
     * @param {() => void} action
     * @param {boolean} disabled
     */
    const key = (name, label, action, disabled) => {
      const icon = html`<svg viewBox="0 0 24 24" role="img" aria-label=${label}><title>${label}</title><path d=${ICONS[name]} /></svg>`;
      return button(name, icon, action, {
        disabled,
        main: name === "later",
        focus: name === "later" ? "first" : undefined,
      });
    };
    const ended = step === length && !board.reveal;
    const autoplay = () => this.change({ playing: !this.playing });
    return html`<div class="fk-transport">
      ${chart(t, this.screen, board.names, step, (to) => this.seek(to, false))}
      <div class="fk-keys" data-tap="repeat">
        <p>${t("replay.position", { step, length })}</p>
        ${key("earlier_accusation", t("replay.earlier_accusation"), () => this.jump(false), step === 0)}
        ${key("earlier", t("replay.earlier"), () => this.turnPage(-1), step === 0)}
        ${key(this.playing ? "pause" : "play", t(this.playing ? "tools.pause" : "replay.play"), autoplay, ended)}
        ${key("later", t("replay.later"), () => this.turnPage(1), ended)}
        ${key("later_accusation", t("replay.later_accusation"), () => this.jump(true), step === length)}
      </div>
    </div>`;
  }

  /** @param {Board} board */
  question({ scene, names }) {
    const { t } = this.host;
    const values = { name: names[scene.turn], accused: names[scene.previous], claim: t(`a.${scene.claim}`) };
    const guess = (/** @type {boolean} */ accuse) => () => this.host.decide({ type: "guess", accuse });
    return html`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${t("replay.quiz")}</h2><p>${t("replay.question", values)}</p></div>
      <div class="fk-actions">
        ${button("doubt", t("reveal.shout"), guess(true), { main: true })}${button("believe", t("replay.believe"), guess(false), { main: true })}
      </div>
    </div>`;
  }

  /** @param {Board} board */
  async branch({ newest, names }) {
    const { host, screen } = this;
    const { t } = host;
    this.change({ playing: false });
    const allBots = newest.seats.every((seat) => seat.bot);
    const own = (/** @type {number} */ seat) =>
      allBots ? seat === (newest.viewer ?? newest.turn) : !newest.seats[seat].bot;
    const answer = await askUser(host, {
      title: t("replay.who_plays"),
      text: `${t("replay.who_plays_about")} ${screen.running ? t("replay.replaces") : ""}`,
      fields: html`<div>${names.map(
        (name, seat) =>
          html`<label class="fk-check"><input type="checkbox" name="people" value=${seat} ?checked=${own(seat)}><bdi>${name}</bdi></label>`,
      )}</div>`,
      choices: { branch: t("replay.branch") },
    });
    if (answer) host.decide({ type: "branch", people: answer.typed.getAll("people").map(Number) });
  }

  /** @param {Board} board */
  tools(board) {
    const { host, screen } = this;
    const { t } = host;
    /** @type {[string, string][]} */
    const seats = board.names.map((name, seat) => [`${seat}`, t("replay.as_seen", { name })]);
    const watch = (/** @type {string} */ seat) =>
      this.host.send({ type: "watch", seat: seat ? Number(seat) : null });
    return html`<div class="fk-tools">
      ${select("seat", t("replay.view"), [["", t("replay.all_up")], ...seats], `${screen.seat ?? ""}`, watch)}
      ${toggle("quiz", t("replay.quiz"), screen.quiz, (on) => this.host.send({ type: "quiz", on }))}
      <div class="fk-actions">
        ${button("branch", t("replay.branch"), () => this.branch(board), { disabled: Boolean(board.newest.result) })}
        ${button("review", t("review.open"), () => this.openReview(board))}
        ${downloadButton(host)}${button("other", t("replay.another"), () => this.change({ choosing: true }))}
        ${screen.running && screen.home !== "table" ? button("table", t("tools.to_table"), () => this.host.send({ type: "table" })) : nothing}
        ${homeButton(host, screen)}${languageControl(host)}
      </div>
    </div>`;
  }

  view() {
    const { board, screen } = this;
    const { t } = this.host;
    if (!board || this.choosing) return this.chooser();
    const { scene, names, reveal } = board;
    if (this.reviewing && screen.review) {
      const { seat } = screen.review;
      return reviewPage(t, screen.review, names, {
        choose: (seat) => this.host.send({ type: "review", seat }),
        close: () => this.change({ reviewing: false }),
        look: (step) => {
          this.change({ reviewing: false });
          this.host.send({ type: "watch", seat });
          this.seek(step, false);
        },
      });
    }
    const asking = screen.asking && !reveal;
    return html`<div class="fk-table fk-replay fk-open" role="group" aria-label=${t("board.label")} data-step=${screen.step}>
      ${board.felt(scene.result ? ending(board, nothing) : null, noticeText(t, screen.notice))}
      ${this.transport(board)}
      ${dock(board, { notice: reveal ? "" : noticeText(t, screen.notice), bar: asking ? this.question(board) : nothing })}
      <div class="fk-side">${log(t, scene, names)}${this.tools(board)}</div>
      ${board.announcer()}
    </div>`;
  }
}
