// One student's work on one step: their tries, their screen, and a note to them.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { answered } from "../../course/results/answered.js";
import { stepView } from "../../course/step.js";
import { Tutorial } from "../../play/tutorial.js";
import { button } from "../../ui/controls.js";
import { inside } from "../../ui/host.js";

/** @import { OpenCell } from "../../screens/paced.js" */

// As in live/activities/paced.py.
const MAX_NOTE = 200;

/**
 * @param {import("../../ui/host.js").Host} host
 * @param {Pick<OpenCell, "step" | "tutorial">} shown
 */
function theirScreen(host, { step, tutorial }) {
  if (!step && !tutorial) return nothing;
  const view = tutorial ? new Tutorial(inside(host)) : stepView(inside(host), { busy: () => false });
  view.show(/** @type {any} */ (tutorial ?? step));
  return html`<figure class="fk-their-screen"><figcaption>${host.t("pace.screen")}</figcaption><div inert>${view.view()}</div></figure>`;
}

/**
 * @param {import("./watching.js").Watching} watching
 * @param {OpenCell} cell
 */
export function cellView(watching, cell) {
  const { host, send } = watching.teacher;
  const { t } = host;
  const { steps, overview } = watching.activity;
  const { student, place, answers, says, note } = cell;
  const need = overview?.needs.find(
    (need) => need.student === student && (need.place === place || need.asking),
  );
  /** @param {Event} event */
  const write = async (event) => {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (host.find("[name=note]"));
    const text = box.value.trim();
    box.value = "";
    if (text && (await send({ type: "steer", student, note: text })).failed) box.value = text;
  };
  /** @type {(way: number, label: string, arrow: string) => unknown} */
  const turn = (way, label, arrow) =>
    html`<button type="button" class="fk-button" data-tap="repeat" aria-label=${label} aria-disabled=${!steps[place + way]}
      @click=${() => steps[place + way] && watching.look("grid", student, place + way)}>${arrow}</button>`;
  const close = () => watching.look("grid");
  return html`<section class="fk-teach-card fk-open-cell" data-student=${student}
    @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close()}>
    <header>
      <h3 tabindex="-1" data-focus="grab"><bdi>${watching.nameOf(student)}</bdi> <small>${place + 1}. ${t.say(steps[place].title)}</small></h3>
      <div class="fk-actions">${turn(-1, t("course.back"), "←")}${turn(1, t("course.next"), "→")}${button("close-cell", t("grid.back"), close)}</div>
    </header>
    ${need ? html`<p class="fk-notice">${t.say(need.reason)} ${need.asking ? button("helped", t("pace.helped"), () => send({ type: "steer", student })) : nothing}</p>` : nothing}
    ${keyed(
      student,
      html`<form class="fk-note-form" @submit=${write}>
        <input type="text" name="note" dir="auto" maxlength=${MAX_NOTE} autocomplete="off" aria-label=${t("pace.note")} placeholder=${t("pace.note")}
          @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.isComposing && write(event)}>
        <button class="fk-button fk-main" data-action="note">${t("pace.send")}</button>
      </form>`,
    )}
    <p class="fk-quiet" role="status">${note ? t("pace.unread", { note }) : nothing}</p>
    ${says ? html`<p>${t.say(says)}</p>` : nothing} ${answers.length ? answered(t, answers) : nothing} ${theirScreen(host, cell)}
  </section>`;
}
