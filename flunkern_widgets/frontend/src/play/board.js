// A game on display. It holds a new scene back while an accusation is revealed, so that the counts do not
// give the verdict away.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { stage } from "../ui/reveal.js";
import { felt } from "./felt.js";
import { fly } from "./flight.js";
import { latest, namesWithYou, prompt, says, seatNames, verdict } from "./words.js";

/** @import { Host } from "../ui/host.js" */
/** @import { AccusationEvent, Scene } from "../screens/game.js" */

export class Board {
  /** @type {AccusationEvent | null} */
  reveal = null;
  /** @type {string | null} A card that waits for its second step. */
  picked = null;
  /** @type {(() => void) | null} */
  #afterDrawing = null;

  /**
   * @param {Host} host
   * @param {Scene} scene
   * @param {((move: string) => void) | null} onMove Null for a game that is only watched.
   */
  constructor(host, scene, onMove) {
    this.host = host;
    this.onMove = onMove;
    /** What is drawn. */
    this.scene = scene;
    /** What is true. */
    this.newest = scene;
  }

  /** @returns {import("./words.js").Names} */
  get names() {
    const { t } = this.host;
    return this.playable ? namesWithYou(t, this.scene) : seatNames(t, this.scene.seats);
  }

  get playable() {
    return this.onMove !== null;
  }

  /**
   * @param {Scene} next
   * @param {boolean} [drama] Whether to act out its last move. By default, only if that is the one new move.
   */
  show(next, drama = next.moves === this.newest.moves + 1) {
    const before = this.newest;
    this.newest = next;
    if (next.moves === before.moves) {
      if (next.viewer !== before.viewer) this.picked = null;
      if (!this.reveal) this.scene = next;
      return;
    }
    const event = drama ? next.log.at(-1) : undefined;
    this.picked = null;
    this.reveal = event?.type === "accusation" ? event : null;
    if (this.reveal) {
      // Everyone looks at a reveal, so what is about to be hidden goes at once: the hand, and the log's secrets.
      const onlooker = {
        viewer: null,
        hand: [],
        legal_moves: [],
        moves: next.moves - 1,
        log: next.log.slice(0, -1),
      };
      this.scene = next.viewer === before.viewer ? before : { ...before, ...onlooker };
      if (this.host.inApp) {
        this.#afterDrawing = () => this.host.find(".fk-felt")?.scrollIntoView({ block: "nearest" });
      }
    } else {
      this.scene = next;
      if (event?.type === "play")
        this.#fly(`[data-seat="${event.seat}"]`, '[data-part="discard"] .fk-heap', 1);
    }
  }

  endReveal() {
    if (!this.reveal) return;
    const { verdict, taker, count } = this.reveal;
    this.#fly(
      `[data-part="${verdict === "bomb" ? "discard" : "draw"}"] .fk-heap`,
      `[data-seat="${taker}"]`,
      count,
    );
    this.reveal = null;
    this.scene = this.newest;
    this.host.redraw();
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {number} count
   */
  #fly(from, to, count) {
    this.#afterDrawing = () => fly(this.host.find(".fk-top"), from, to, count);
  }

  drawn() {
    // After the next frame, so that decoration never delays the result.
    const decorate = this.#afterDrawing;
    if (decorate) requestAnimationFrame(() => setTimeout(decorate, 20));
    this.#afterDrawing = null;
  }

  /** @param {string | null} card */
  pick(card) {
    const [was, hadFocus] = [this.picked, this.host.focused];
    this.picked = card;
    this.host.redraw();
    if (!card && hadFocus) this.host.find(`[data-card="${was}"]`)?.focus();
  }

  /** @param {string} move */
  move(move) {
    this.onMove?.(move);
  }

  /**
   * @param {unknown} [overlay] Shown on the table unless a card is being revealed.
   * @param {string} [remark] Added to a reveal's sentence.
   */
  felt(overlay, remark = "") {
    const { t } = this.host;
    if (!this.reveal) return felt(t, this.scene, this.names, overlay);
    const button = html`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${() => this.endReveal()}>${t("board.continue")}</button>`;
    const { names, reveal } = this;
    const who = {
      accuser: names[reveal.seat],
      says: says(t, names, reveal.accused),
      taker: names[reveal.taker],
    };
    const drama = stage(
      t,
      who,
      reveal.claim,
      reveal,
      `${verdict(t, reveal, names)} ${remark}`.trim(),
      button,
    );
    return felt(
      t,
      this.scene,
      this.names,
      html`<div class="fk-overlay">${keyed(this.newest.moves, drama)}</div>`,
    );
  }

  /** @param {string} [next] What to announce in place of whose turn it is. */
  announcer(next) {
    const { t } = this.host;
    const scene = this.newest;
    const due = scene.result || scene.legal_moves.length ? prompt(t, scene, this.names).join(". ") : "";
    // Two parts, so that the end of a reveal does not repeat it.
    return html`<div class="fk-unseen" aria-live="polite">
      ${keyed(scene.moves, html`<p>${latest(t, scene, this.names)}</p>`)}
      ${this.reveal ? nothing : keyed(scene.moves, html`<p>${next ?? due}</p>`)}
    </div>`;
  }
}
