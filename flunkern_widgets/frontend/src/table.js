// A whole game: set-up, play, passing the device, and the end.
import { html, nothing } from "lit-html";
import { Board } from "./board.js";
import { fan } from "./cards.js";
import { button, languageControl, speedControl } from "./controls.js";
import { dock } from "./dock.js";
import { ending } from "./ending.js";
import { log } from "./log.js";
import { Alarm, PACE } from "./pace.js";
import { rules } from "./rules.js";
import { SetupForm } from "./setup.js";

/** @import { Host } from "./host.js" */
/** @import { TableScreen } from "./types.js" */

export class Table {
  screen = /** @type {TableScreen} */ ({});
  /** @type {Board | null} */
  board = null;
  /** @type {SetupForm | null} */
  form = null;
  paused = false;
  reading = false;
  alarm = new Alarm();

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /** @param {TableScreen} screen */
  show(screen) {
    if (!screen.scene) this.form ??= new SetupForm(this.host, screen.setup, screen.speed);
    else if (this.board && screen.deal === this.screen.deal) this.board.show(screen.scene);
    else {
      this.board = new Board(this.host, screen.scene, (move) => this.send({ type: "move", move }));
      this.form = null;
      this.paused = false;
    }
    this.screen = screen;
  }

  /** @param {object} intent */
  send(intent) {
    this.host.send({ ...intent, state: this.screen.state });
  }

  /** @param {Partial<Table>} changes */
  change(changes) {
    Object.assign(this, changes);
    this.host.redraw();
  }

  drawn() {
    const { board, screen } = this;
    const pace = PACE[screen.speed];
    board?.drawn();
    if (this.paused || this.form || this.reading) this.alarm.clear();
    else if (board?.reveal) this.alarm.set(`reveal ${screen.state}`, pace.reveal, () => board.endReveal());
    else if (screen.waits_for === "bot") {
      this.alarm.set(`bot ${screen.state}`, pace.think, () => this.send({ type: "step" }));
    } else this.alarm.clear();
  }

  stop() {
    this.alarm.clear();
  }

  get notice() {
    const { notice } = this.screen;
    if (!notice) return "";
    return this.host.t(notice.key, {
      ...notice.values,
      name: this.board?.names[Number(notice.values.seat)] ?? "",
    });
  }

  newGame() {
    const open = () => this.change({ form: new SetupForm(this.host, this.screen.setup, this.screen.speed) });
    return button("new", this.host.t("tools.new"), open);
  }

  /** @param {string} name */
  handover(name) {
    const { t } = this.host;
    // The button appears where a card was just tapped; the second half of a double tap must not press it.
    const confirm = (/** @type {MouseEvent} */ event) => event.detail < 2 && this.send({ type: "confirm" });
    return html`<div class="fk-handover">
      ${fan(5)}
      <div class="fk-prompt"><h2>${t("board.pass_device", { name })}</h2><p>${t("board.look_away")}</p></div>
      ${button("confirm", t("board.confirm", { name }), confirm, { main: true, focus: "grab" })}
    </div>`;
  }

  /** @param {Board} board */
  tools(board) {
    const { t } = this.host;
    const bots = board.scene.seats.some((seat) => seat.bot);
    const pause = () => this.change({ paused: !this.paused });
    return html`<div class="fk-tools">
      ${bots ? speedControl(this.host, this.screen.speed, (speed) => this.send({ type: "speed", speed })) : nothing}
      <div class="fk-actions">
        ${button("pause", t(this.paused ? "tools.resume" : "tools.pause"), pause, { main: this.paused })}
        ${button("rules", t("tools.rules"), () => this.change({ reading: true }))}
        ${this.newGame()}${languageControl(this.host)}
      </div>
    </div>`;
  }

  view() {
    const { board, screen, host } = this;
    const { t } = host;
    if (this.form || !board) {
      const goBack = board && (() => this.change({ form: null }));
      return this.form?.view((intent) => this.send(intent), goBack, this.notice);
    }
    if (this.reading) return rules(t, () => this.change({ reading: false }));

    const { scene, names } = board;
    const waits = board.reveal ? "reveal" : screen.waits_for;
    const again = button("again", t("end.again"), () => this.send({ type: "again" }), {
      main: true,
      focus: "grab",
    });
    const name = names[scene.turn];
    const secret = scene.viewer === null && !scene.hands && waits && waits !== "handover";
    return html`<div class="fk-table ${scene.hands ? "fk-open" : ""}" role="group" aria-label=${t("board.label")}
      data-waits=${waits ?? "nothing"} data-state=${screen.state} data-speed=${screen.speed}>
      ${board.felt(waits ? null : ending(board, html`${again}${this.newGame()}`))}
      ${dock(board, {
        notice: this.notice,
        bar: waits === "handover" ? this.handover(name) : undefined,
        below: secret ? html`<p class="fk-curtain">${fan(5)}${t("board.hidden")}</p>` : nothing,
      })}
      <div class="fk-side">${log(t, scene, names)}${this.tools(board)}</div>
      ${board.announcer(waits === "handover" ? t("board.pass_device", { name }) : undefined)}
    </div>`;
  }
}
