// One step of a lesson: drawings, what sets them, the numbers beside them, and questions.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { draw } from "../course/drawings/draw.js";
import { table } from "../course/drawings/table.js";
import { Courier, knob } from "../course/knobs.js";
import { quizCard } from "../course/quiz.js";
import { speaker } from "../course/say.js";
import { art } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { widget } from "../ui/host.js";

/** @import { Context } from "../course/types.js" */
/** @import { OpenStep, StepScreen } from "../screens/step.js" */

export default widget((host) => {
  /** @type {StepScreen} */
  let screen;
  let [asking, tabled] = [false, false];
  const courier = new Courier(host);

  /** @type {Context["drag"]} */
  const drag = (name, at, notches) => {
    if (screen.locked) return;
    const control = screen.controls.find((control) => control.name === name);
    if (control?.type !== "slider") return;
    const gaps = notches?.map((notch) => Math.abs(notch - at));
    const place = gaps ? gaps.indexOf(Math.min(...gaps)) : Math.round(at * control.last);
    if (place !== courier.place(control)) courier.set(name, place);
  };

  /** @param {Event} event A closed table is not drawn, which keeps a drag light. */
  const toggle = (event) => {
    tabled = /** @type {HTMLDetailsElement} */ (event.target).open;
    host.redraw();
  };

  const carryOn = async () => {
    asking = true;
    while (!screen.locked && screen.busy) await host.ask({ type: "do", name: "more" });
    asking = false;
  };

  /**
   * @param {Context} context
   * @param {OpenStep} screen
   */
  const handles = (context, screen) =>
    html`<div class="fk-handles">
      ${
        screen.buttons.length
          ? html`<div class="fk-actions">${repeat(
              screen.buttons,
              ({ action, value }) => `${action}/${value}`,
              ({ action, value, label, main, off, art: kind }) =>
                button(
                  action,
                  html`${kind ? art(kind) : nothing}${context.say(label)}`,
                  () => context.act(action, value),
                  {
                    main: main && !off,
                    disabled: off,
                    focus: "first",
                  },
                ),
            )}</div>`
          : nothing
      }
      ${screen.controls.map((control) => knob(context, courier, control))}
    </div>`;

  /**
   * @param {Context} context
   * @param {OpenStep} screen
   */
  const figures = ({ say }, screen) =>
    html`<div class="fk-figures" aria-live="polite" ?data-many=${screen.figures.length > 2 || !!screen.quiz}>
      ${screen.figures.map(
        ({ name, label, shown, ways }) => html`<div data-figure=${name}>
          <p>${say(label)}</p><p><b>${say(shown)}</b>${ways.map((way) => html`<span>${say(way)}</span>`)}</p>
        </div>`,
      )}
    </div>`;

  return {
    show(next) {
      screen = next;
      if (!screen.locked && screen.busy && !asking) carryOn();
    },
    stop() {
      if (!screen.locked) screen.busy = false;
    },
    view() {
      const { t } = host;
      if (screen.locked) return html`<p class="fk-closed">${art("back")}${t("step.locked")}</p>`;
      /** @type {Context} */
      const context = {
        t,
        say: speaker(t.lang),
        drag,
        act: (name, value) => host.send({ type: "do", name, value }),
      };
      const { name, phase, bare, beside, panels, quiz, remark, caption, assumes } = screen;
      return html`<div class="fk-part" data-step=${name ?? nothing} data-phase=${phase ?? nothing} ?data-bare=${bare}
        aria-busy=${screen.busy}>
        <div class="fk-picture" ?hidden=${!panels.length}>
          <div class="fk-panels" ?data-beside=${beside}>${panels.map((panel) => draw(context, panel))}</div>
          ${caption ? html`<p class="fk-says" role="status">${context.say(caption)}</p>` : nothing}
          ${screen.buttons.length + screen.controls.length ? handles(context, screen) : nothing}
        </div>
        <div class="fk-aside">
          ${bare ? nothing : html`<p class="fk-remark" role="status">${context.say(remark) || nothing}</p>`}
          ${screen.figures.length ? figures(context, screen) : nothing} ${quiz ? quizCard(host, context, quiz) : nothing}
        </div>
        <div class="fk-small-print">
          ${assumes ? html`<p>${context.say(assumes)}</p>` : nothing}
          ${screen.table ? html`<details @toggle=${toggle}><summary>${t("step.table")}</summary>${tabled ? table(context, screen.table) : nothing}</details>` : nothing}
        </div>
      </div>`;
    },
  };
});
