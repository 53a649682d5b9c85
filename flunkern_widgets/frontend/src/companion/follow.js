// Following a game, one tap a move. Python says what each tap leads to, and what cannot be.
import { html, nothing } from "lit-html";
import { Board } from "../play/board.js";
import { log } from "../play/log.js";
import { latest } from "../play/words.js";
import { art } from "../ui/art.js";
import { back, cardName } from "../ui/cards.js";
import { button, select } from "../ui/controls.js";
import { askUser } from "../ui/dialog.js";
import { Alarm, PACE } from "../ui/pace.js";
import { Correction } from "./correction.js";
import { brief } from "./names.js";
import { Odds } from "./odds.js";
import { claimPicker, shownPicker } from "./picker.js";
import { statistics } from "./statistics.js";

/** @import { Companion } from "./types.js" */

export class Follow {
  /** @type {Board | null} */
  board = null;
  /** @type {{ view: () => unknown } | null} What covers the table for a moment. */
  sheet = null;
  /** @type {string | null} The position that the sheet is about. Null while our own move is on its way. */
  covered = null;
  scope = "game";
  alarm = new Alarm();

  /** @param {Companion} companion */
  constructor(companion) {
    this.companion = companion;
  }

  get position() {
    const { follow, earlier_games } = this.companion.screen;
    return JSON.stringify([follow.facts, follow.done, follow.people, earlier_games]);
  }

  show() {
    // Another tab has moved on.
    if (this.covered && this.covered !== this.position) this.sheet = null;
    this.covered = this.companion.host.client.waiting ? null : this.position;
    const { host, screen, name } = this.companion;
    const { scene, people } = screen.follow;
    const seats = people.map((person, seat) => ({
      name: person === seat ? screen.names[person] : name(person),
      bot: null,
    }));
    const named = { ...scene, seats };
    if (this.board?.newest.seats.length === people.length && !screen.follow.corrected) this.board.show(named);
    else this.board = new Board(host, named, null);
  }

  drawn() {
    const { board } = this;
    board?.drawn();
    if (board?.reveal)
      this.alarm.set(`${this.companion.screen.follow.done}`, PACE.slow.reveal, () => board.endReveal());
    else this.alarm.clear();
  }

  /** @param {Follow["sheet"]} sheet */
  cover = (sheet = null) => {
    this.sheet = sheet;
    this.covered = this.companion.host.client.waiting ? null : this.position;
    if (this.companion.screen.notice) this.companion.host.send({ type: "dismiss" });
    this.companion.host.redraw();
  };

  /** @param {import("../transport/client.js").Intent} intent */
  send(intent) {
    this.cover(null);
    this.companion.host.decide(intent);
  }

  /** @param {string} move */
  move = (move) => this.send({ type: "move", move });

  /**
   * @param {string} title
   * @param {() => unknown} content
   */
  ask(title, content) {
    const close = () => button("back", this.companion.host.t("board.cancel"), () => this.cover(null));
    this.cover({
      view: () =>
        html`<div class="fk-thumb"><h2 tabindex="-1" data-focus="grab">${title}</h2>${content()}${close()}</div>`,
    });
  }

  /** @param {string} card */
  faceUp(card) {
    const { host, screen } = this.companion;
    if (screen.follow.facts.claim && card !== "choice") return this.move(`play ${card}`);
    const title = host.t("board.name_next");
    this.ask(title, () => claimPicker(host.t, title, (claim) => this.move(`play ${card} as ${claim}`)));
  }

  /** @param {string[]} names */
  accuse(names) {
    const { host, screen } = this.companion;
    const { t } = host;
    const { turn, previous, claim } = screen.follow.scene;
    /** @type {{ claim: string | null, card: string | null, double: boolean }} */
    const said = { claim, card: null, double: false };
    /** @param {Partial<typeof said>} changes */
    const change = (changes) => {
      Object.assign(said, changes);
      if (!said.claim || !said.card) return host.redraw();
      this.move(
        `accuse${said.double ? " double" : ""} shows ${said.card}${claim ? "" : ` as ${said.claim}`}`,
      );
    };
    this.ask(
      t("follow.accuses", { name: names[turn], accused: names[previous] }),
      () => html`
        ${claim ? nothing : html`<p class="fk-cue">${t("referee.claim")}</p>${claimPicker(t, t("referee.claim"), (claim) => change({ claim }), said.claim)}`}
        <p class="fk-cue">${t("follow.shown")}</p>${shownPicker(t, screen.faces, said, change)}`,
    );
  }

  /** @param {string[]} names */
  moves(names) {
    const { host, screen } = this.companion;
    const { t } = host;
    const { scene, last_card, lone_double } = screen.follow;
    const name = names[scene.turn];
    /** @param {string} card */
    const faceUp = (card) => html`<button type="button" class="fk-chit" data-kind=${card} data-action=${card}
      aria-label=${t(`card.${card}`)} @click=${() => this.faceUp(card)}>${art(card)}<b>${t(`short.${card}`)}</b></button>`;
    const lay = html`<button type="button" class="fk-lay" data-action="lay" data-tap="brisk" data-focus="first" @click=${() => this.move("play ?")}>
      ${back()}<span><bdi>${name}</bdi><b>${t("follow.lay")}</b></span></button>`;
    // Laying on is not allowed then, but it is how a wrong count comes to light.
    const lastCard = html`${button("lay", `${brief(name)} ${t("follow.lay")}`, () => this.move("play ?"))}
      ${button("concede", t("follow.concede", { name: brief(name) }), () => this.move("concede"), { main: true, focus: "first" })}`;
    const opens = t("follow.opens", { name: brief(name) });
    return html`
      <div class="fk-picker-actions">
        ${faceUp("choice")}${faceUp("reverse")}${lone_double ? faceUp("double") : nothing}
        <button type="button" class="fk-button fk-accuse" data-action="accuse" ?data-unlikely=${!scene.accusable}
          @click=${() => this.accuse(names)}>${t("reveal.shout")}</button>
      </div>
      ${last_card ? lastCard : scene.claim ? lay : html`<div class="fk-opening"><p>${opens}</p>${claimPicker(t, opens, (claim) => this.move(`play ? as ${claim}`))}</div>`}`;
  }

  /** @param {NonNullable<Companion["screen"]["doubt"]>} doubt */
  question({ key, move, overrulable }) {
    const { host } = this.companion;
    const { t } = host;
    const card = key.startsWith("doubt.") && /(?:shows|play) ([\w-]+)/.exec(move)?.[1];
    return html`<div class="fk-doubt" role="alert">
      <h2>${t("follow.doubt")}</h2>
      <p>${card ? html`<b>${cardName(t, card)}:</b>` : nothing} ${t(key)}</p>
      <div class="fk-actions">
        ${button("dismiss", t(overrulable ? "follow.slip" : "board.cancel"), () => host.send({ type: "dismiss" }), { main: true, focus: "grab" })}
        ${overrulable ? button("overrule", t("follow.overrule"), () => this.send({ type: "move", move, overrule: true })) : nothing}
      </div>
    </div>`;
  }

  /** @param {string[]} names */
  ending(names) {
    const { host, screen, open } = this.companion;
    const { t } = host;
    const winners = screen.follow.out.map((seat) => names[seat]);
    const list = t.list(winners);
    const count = () => {
      this.send({ type: "finish" });
      open("pad");
    };
    return html`<div class="fk-mat fk-champion">
        <b>${winners.length ? t(winners.length > 1 ? "end.winners" : "end.winner", { names: list }) : t("follow.over")}</b>
        <small>${t(winners.length ? "end.empty_hand" : "end.points")}</small>
      </div>
      ${button("count", t("follow.count"), count, { main: true, focus: "first" })}`;
  }

  newGame = async () => {
    const { host, screen } = this.companion;
    const { t } = host;
    const asking = {
      title: t("follow.really_new"),
      text: t("follow.really_new_about"),
      choices: { new: t("tools.new") },
    };
    if (screen.follow.over || (await askUser(host, asking))) this.send({ type: "follow" });
  };

  /** @param {Board} board */
  soFar(board) {
    const { t } = this.companion.host;
    const rescope = (/** @type {string} */ scope) => {
      this.scope = scope;
      this.companion.host.redraw();
    };
    return html`${statistics(this.companion, this.scope, rescope)}
      <div class="fk-side">${log(t, board.newest, board.names)}</div>
      ${button("new", t("tools.new"), this.newGame, { disabled: !this.companion.screen.follow.done })}`;
  }

  /** @param {Board} board */
  strip(board) {
    const { host, screen } = this.companion;
    const { t } = host;
    const { advice, done, corrected, scene } = screen.follow;
    if (advice)
      return Odds.gist(this.companion, board.names, () =>
        this.cover(new Odds(this.companion, board, this.cover)),
      );
    if (done)
      return html`<p class="fk-strip">${corrected ? t("correct.done") : latest(t, board.newest, board.names)}</p>`;
    /** @type {[string, string][]} */
    const seats = board.names.map((name, seat) => [`${seat}`, name]);
    const choose = (/** @type {string} */ seat) => this.send({ type: "follow", first: Number(seat) });
    return html`<div class="fk-strip fk-first">
      <span aria-hidden="true">${t("follow.first")}</span>${select("first", t("follow.first"), seats, `${scene.turn}`, choose)}
      ${button("players", t("pad.players"), () => this.companion.open("evening"))}
    </div>`;
  }

  view() {
    const { host, screen } = this.companion;
    const { t } = host;
    const { board } = this;
    if (this.sheet || !board) {
      const onEscape = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && this.cover(null);
      return html`<div class="fk-leaf" @keydown=${onEscape}>${this.sheet?.view()}</div>`;
    }
    const { done, undone, over } = screen.follow;
    const { names } = board;
    const correct = () => this.cover(new Correction(this.companion, names, this.cover));
    return html`
      <div class="fk-actions fk-row" data-tap="brisk">
        ${button("undo", t("follow.undo"), () => this.send({ type: "undo" }), { disabled: !done && (undone > 0 || !screen.earlier_games) })}
        ${button("redo", t("follow.redo"), () => this.send({ type: "redo" }), { disabled: !undone })}
        ${button("correct", t("follow.correct"), correct)}
        ${over ? nothing : button("so-far", t("follow.so_far"), () => this.ask(t("follow.so_far"), () => this.soFar(board)))}
      </div>
      <div class="fk-watched" data-speed="fast" data-done=${done}>${board.felt()}</div>
      <div class="fk-thumb">
        ${board.reveal || over || screen.doubt ? nothing : this.strip(board)}
        ${screen.doubt ? this.question(screen.doubt) : over ? this.ending(names) : this.moves(names)}
      </div>
      ${over ? this.soFar(board) : nothing} ${board.announcer(over ? "" : t("board.their_turn", { name: names[screen.follow.scene.turn] }))}`;
  }
}
