// All tables at a glance, one of them large, and what their games add up to.
import { html, nothing } from "lit-html";
import { avatar } from "../../play/felt.js";
import { art } from "../../ui/art.js";
import { button, segments } from "../../ui/controls.js";
import { isAway, nameOf, seatOf } from "../common.js";
import { Playing } from "../playing.js";
import { debrief } from "./debrief.js";

/** @import { TableSummary, TablesOnProjector } from "../../screens/live_teacher.js" */
/** @import { Teacher } from "./teacher.js" */

export class Tables {
  /** @type {string | null} Null until the teacher has chosen. */
  page = null;

  /**
   * @param {Teacher} teacher
   * @param {TablesOnProjector} activity
   */
  constructor(teacher, activity) {
    this.teacher = teacher;
    this.activity = activity;
    this.playing = new Playing(teacher.host, null);
  }

  /** @param {TablesOnProjector} activity */
  show(activity) {
    this.activity = activity;
    const { spotlight } = activity;
    if (spotlight) this.playing.show(spotlight);
    else this.playing.board = null;
  }

  /**
   * @param {TableSummary} table
   * @param {number} place
   */
  tools({ state, people, turn, finished }, place) {
    const { host, send, replay } = this.teacher;
    const { t } = host;
    const running = this.activity.status === "running";
    /** @param {number} game */
    const watch = async (game) => {
      const file = await this.teacher.host.ask({ type: "record", table: place, game, lang: t.lang });
      if (file) replay?.(file);
    };
    const waits = running && turn !== null && !("bot" in people[turn]);
    return html`
      ${replay ? finished.map((game) => button("replay", finished.length > 1 ? t("teach.tables.replay_game", { n: game + 1 }) : t("teach.tables.replay"), () => watch(game))) : nothing}
      ${running && turn === null ? button("deal", t("tools.new"), () => send({ type: "steer", deal: place })) : nothing}
      ${running && turn !== null && this.activity.spotlight ? button("nudge", t("teach.nudge", { name: nameOf(t, people[turn]) }), () => send({ type: "steer", nudge: place, at: state }), { disabled: !waits }) : nothing}`;
  }

  /**
   * @param {TableSummary} table
   * @param {number} place
   */
  glance = (table, place) => {
    const { host, send } = this.teacher;
    const { t } = host;
    const { people, turn, hand_sizes, claim, result, moves } = table;
    return html`<li class="fk-glance" data-table=${place} ?data-over=${turn === null}>
      <button type="button" data-action="spotlight" @click=${() => send({ type: "steer", spotlight: place })}>
        <b>${t("class.table", { n: place + 1 })}</b>
        <small>${turn === null ? t("teach.tables.over") : t("teach.tables.moves", { n: moves })}</small>
        ${claim && turn !== null ? html`<span role="img" aria-label=${t(`card.${claim}`)}>${art(claim)}</span>` : nothing}
      </button>
      <ul>
        ${people.map(
          (
            person,
            seat,
          ) => html`<li aria-current=${seat === turn} ?data-won=${result?.winners.includes(seat)} ?data-away=${isAway(person)}>
            ${avatar(seatOf(t, person), nameOf(t, person), seat)}<bdi>${nameOf(t, person)}</bdi>
            <b>${result?.winners.includes(seat) ? t("teach.tables.won") : hand_sizes[seat]}</b>
          </li>`,
        )}
      </ul>
      <div class="fk-actions">${this.tools(table, place)}</div>
    </li>`;
  };

  view() {
    const { host, send } = this.teacher;
    const { t } = host;
    const { spotlight, status, tables } = this.activity;
    if (spotlight) {
      return html`<div class="fk-teach-head">
          <h3>${t("class.table", { n: spotlight.table + 1 })}</h3>
          <div class="fk-actions">
            ${this.tools(tables[spotlight.table], spotlight.table)}
            ${button("overview", t("teach.tables.all"), () => send({ type: "steer", spotlight: null }), { focus: "first" })}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("", false)}</div>`;
    }
    const page = this.page ?? (status === "ended" ? "debrief" : "tables");
    /** @type {[string, string][]} */
    const pages = [
      ["tables", t("teach.tables.all")],
      ["debrief", t("teach.debrief.title")],
    ];
    const turn = (/** @type {string} */ page) => {
      this.page = page;
      host.redraw();
    };
    const hint = t(tables.length ? "teach.tables.hint" : "teach.tables.nobody");
    return html`<div class="fk-teach-head">${segments("page", t("teach.tables.title"), pages, page, turn)}
        ${page === "tables" ? html`<p class="fk-quiet">${hint}</p>` : nothing}</div>
      ${page === "debrief" ? debrief(t, this.activity.debrief) : html`<ul class="fk-glances">${tables.map(this.glance)}</ul>`}`;
  }
}
