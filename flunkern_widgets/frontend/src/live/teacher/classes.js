// Opening a class, and the earlier ones.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { today } from "../../course/today.js";
import { appRoot } from "../../transport/root.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { regionalDate } from "../../ui/texts.js";
import { simulatedBadge, spaced } from "../common.js";

/** @import { ChoosingClass, ListedRoom } from "../../screens/live_teacher.js" */
/** @import { Teacher } from "./teacher.js" */

export class Classes {
  /** @type {string | null} */
  deleting = null;

  /** @param {Teacher} teacher */
  constructor(teacher) {
    this.teacher = teacher;
  }

  /** @param {string | null} code */
  confirm(code) {
    this.deleting = code;
    this.teacher.host.redraw();
  }

  /** @param {ListedRoom} stored */
  row = ({ code, title, created, simulated, open, students }) => {
    const { host, send } = this.teacher;
    const { t } = host;
    const when = regionalDate(new Date(created * 1000), { time: true });
    const facts = [when, t("teach.students", { n: students }), open ? spaced(code) : t("teach.is_closed")];
    const asking = this.deleting === code;
    return html`<li data-code=${code}>
      <p><b><bdi>${title || t("teach.untitled")}</bdi> ${simulatedBadge(t, simulated)}</b><small>${asking ? t("teach.delete_about") : facts.join(" · ")}</small></p>
      <div class="fk-actions">
        ${
          asking
            ? html`${button("really-delete", t("teach.really_delete"), () => send({ type: "delete", code }).then(() => this.confirm(null)))}
              ${button("keep", t("teach.keep"), () => this.confirm(null), { main: true, focus: "grab" })}`
            : html`${button("enter", t("teach.open"), () => send({ type: "enter", code }))}${button("delete", t("teach.delete"), () => this.confirm(code))}`
        }
      </div>
    </li>`;
  };

  /**
   * @param {ChoosingClass} screen
   * @param {unknown} extra
   */
  view(screen, extra) {
    const { host } = this.teacher;
    const { t } = host;
    /** @param {boolean} simulated */
    const create = (simulated) =>
      host.decide({
        type: "create",
        simulated,
        title: /** @type {HTMLInputElement} */ (host.find("[name=title]")).value,
      });
    // Over a lesson's page, the teacher has chosen a lesson already.
    const atHome = Boolean(this.teacher.replay);
    return html`${atHome ? today(t, screen.lessons, () => host.redraw()) : nothing}
      <div class="fk-class-list"><div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine", "tomato", "carrot", "pepper", "cucumber"].map(art)}</div>
        <h2>${t("teach.title")}</h2>
        <p>${t("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" dir="auto" name="title" maxlength=${screen.max_name} autocomplete="off" data-focus="first" aria-label=${t("teach.name")}
            placeholder=${t("teach.name")} @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && create(false)}>
          ${button("create", t("teach.create"), () => create(false), { main: true })}
          ${button("rehearse", t("teach.rehearse"), () => create(true))}${extra}
        </div>
        <p>${t("teach.no_phones")}<br><a href="${appRoot()}privacy" target="_blank">${t("teach.privacy")}</a></p>
      </div>
      ${screen.classes.length ? html`<h2>${t("teach.earlier")}</h2><ul class="fk-classes">${repeat(screen.classes, ({ code }) => code, this.row)}</ul>` : nothing}
      ${this.teacher.files.backups(screen.classes.length > 0)}</div>`;
  }
}
