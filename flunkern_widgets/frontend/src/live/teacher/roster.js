// Who is there and who has answered, and the class's own switches.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { appRoot } from "../../transport/root.js";
import { button, field } from "../../ui/controls.js";
import { askUser } from "../../ui/dialog.js";
import { aliasOf, nameOf } from "../common.js";

/** @import { ListedStudent, Teaching } from "../../screens/live_teacher.js" */
/** @import { Teacher } from "./teacher.js" */

export class Roster {
  /** @type {number | null} */
  chosen = null;
  removing = false;

  /** @param {Teacher} teacher */
  constructor(teacher) {
    this.teacher = teacher;
  }

  /**
   * @param {number | null} number
   * @param {boolean} [removing] Removing takes a second press.
   */
  choose(number, removing = false) {
    this.removing = removing;
    this.chosen = number;
    this.teacher.host.redraw();
  }

  /**
   * @param {ListedStudent} student
   * @param {number} maxName
   */
  editor(student, maxName) {
    const { number, name, simulated, released } = student;
    const { host, send } = this.teacher;
    const { t } = host;
    /** @param {string} type */
    const see = (type) => async () => {
      const typed = /** @type {HTMLInputElement} */ (host.find("[name=nickname]")).value;
      if (!(await send({ type, student: number, name: typed })).failed) this.choose(null);
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.key === "Escape") this.choose(null);
      if (event.key === "Enter" && field(event).name === "nickname") see("rename")();
    };
    return html`<div class="fk-editor" role="group" aria-label=${nameOf(t, student)} @keydown=${onKey}>
      <input type="text" dir="auto" name="nickname" value=${name} maxlength=${maxName} autocomplete="off" data-focus="grab"
        aria-label=${t("teach.nickname")} placeholder=${aliasOf(t, number)}>
      ${button("rename", t("teach.rename"), see("rename"))}
      ${this.removing ? button("really-remove", t("teach.really_remove"), see("remove"), { main: true, focus: "first" }) : button("remove", t("teach.remove"), () => this.choose(number, true))}
      ${simulated || released ? nothing : button("release", t("teach.release"), see("release"))}
      ${simulated ? nothing : html`<small>${t(released ? "teach.released" : "teach.release_about")}</small>`}
    </div>`;
  }

  releaseAll = async () => {
    const { host, send } = this.teacher;
    const { t } = host;
    const asking = {
      title: t("teach.release_all"),
      text: t("teach.release_all_about"),
      choices: { release: t("teach.sign_out") },
    };
    if (await askUser(host, asking)) send({ type: "release_all" });
  };

  /** @param {ListedStudent} student */
  chip = (student) => {
    const { t } = this.teacher.host;
    const { number, done, away } = student;
    const state = [done && t("teach.done"), away && t("teach.away")].filter(Boolean);
    return html`<li><button type="button" data-student=${number} ?data-done=${done} ?data-away=${away}
      aria-pressed=${number === this.chosen} @click=${() => this.choose(number === this.chosen ? null : number)}>
      <bdi>${nameOf(t, student)}</bdi>${state.length ? html`<span class="fk-unseen">, ${state.join(", ")}</span>` : nothing}</button></li>`;
  };

  /** @param {Teaching} screen */
  view(screen) {
    const { room, students, activity, activities, max_name } = screen;
    const { host, send } = this.teacher;
    const { t } = host;
    const chosen = students.find(({ number }) => number === this.chosen);
    const away = students.filter((student) => student.away).length;
    /**
     * @param {"hide_names" | "locked"} type
     * @param {string} label
     */
    const flip = (type, label) => html`<label class="fk-check">
      <input type="checkbox" name=${type} .checked=${live(host.client.pending(type)?.on ?? room[type])}
        @change=${(/** @type {Event} */ event) => send({ type, on: field(event).checked }, { latest: type })}>${t(label)}</label>`;
    return html`<div class="fk-teach-card fk-roster">
      <h3>${t("teach.students", { n: students.length })} ${away ? html`<small>${t("teach.offline", { n: away })}</small>` : nothing}</h3>
      <ul>${repeat(students, ({ number }) => number, this.chip)}</ul>
      ${chosen ? keyed(`${chosen.number}/${room.hide_names}`, this.editor(chosen, max_name)) : nothing}
      <div class="fk-roster-tools">
        ${flip("hide_names", "teach.hide_names")}${flip("locked", "teach.lock")}
        ${!activity && room.open ? button("close", t("teach.close"), () => send({ type: "open", on: false })) : nothing}
        ${students.some(({ away, released }) => away && !released) && activities.length ? button("release-all", t("teach.release_all"), this.releaseAll) : nothing}
        ${!activity && activities.some(({ lesson }) => lesson) ? html`<a class="fk-button" data-action="marks" href="${appRoot()}marks?class=${room.code}" target="_blank">${t("teach.marks")}</a>` : nothing}
        ${activities.length ? this.teacher.files.exports(screen) : nothing}
      </div>
    </div>`;
  }
}
