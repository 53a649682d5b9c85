// The teacher's hold on a lesson or the tutorial: which steps are open, and who needs help.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { button, field, select } from "../../ui/controls.js";

/** @import { Watching } from "./watching.js" */

/** @param {Watching} watching */
export function paceCard(watching) {
  const { teacher, activity } = watching;
  const { host, send } = teacher;
  const { t } = host;
  const { steps, solutions } = activity;
  /** @type {[string, string][]} */
  const options = steps.map(({ title }, place) => [`${place}`, `${place + 1}. ${t.say(title)}`]);
  const [low, high] = host.client.pending("within")?.within ?? activity.within;
  const keep = (/** @type {number[]} */ within) => send({ type: "steer", within }, { latest: "within" });
  /** @type {(name: string, label: string, place: number, choose: (place: number) => unknown) => unknown} */
  const step = (name, label, place, choose) =>
    html`<label><span>${label}</span>${select(name, label, options, `${place}`, (chosen) => choose(Number(chosen)))}</label>`;
  /** @param {Event} event */
  const allow = (event) => send({ type: "steer", solutions: field(event).checked }, { latest: "solutions" });
  return html`<div class="fk-teach-card fk-pace">
    <h3>${t("pace.title")}</h3>
    ${step("from", t("pace.from"), low, (place) => keep([place, Math.max(place, high)]))}
    ${step("to", t("pace.to"), high, (place) => keep([Math.min(place, low), place]))}
    <div>
      ${button("gather", t("pace.gather"), () => send({ type: "steer", gather: watching.gatherAt }))}
      ${select("gather", t("pace.gather"), options, `${watching.gatherAt}`, (place) => Object.assign(watching, { gatherAt: Number(place) }))}
    </div>
    ${
      solutions === null
        ? nothing
        : html`<label class="fk-check"><input type="checkbox" name="solutions" @change=${allow}
          .checked=${live(host.client.pending("solutions")?.solutions ?? solutions)}>${t("pace.solutions")}</label>`
    }
  </div>`;
}

/**
 * @param {Watching} watching
 * @param {import("../../screens/paced.js").Need[]} needs
 */
export function needsCard(watching, needs) {
  const { t } = watching.teacher.host;
  return html`<div class="fk-teach-card fk-needs">
    <h3>${t("pace.needs")} ${needs.length ? html`<b>${needs.length}</b>` : nothing}</h3>
    ${needs.length ? nothing : html`<p class="fk-quiet">${t("pace.nobody")}</p>`}
    <ul>${repeat(
      needs,
      ({ student }) => student,
      ({ student, place, reason, asking }) => html`<li ?data-asking=${asking}>
        <button type="button" data-need=${student} @click=${() => watching.look("grid", student, place)}>
          <b><bdi>${watching.nameOf(student)}</bdi>:</b> ${t.say(reason)}</button></li>`,
    )}</ul>
  </div>`;
}
