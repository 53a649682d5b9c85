// One step of a lesson: drawings, what sets them, the numbers beside them, and questions.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { bars } from "../course/drawings/bars.js";
import { crowd } from "../course/drawings/crowd.js";
import { lines } from "../course/drawings/lines.js";
import { balance, gauge, league } from "../course/drawings/scales.js";
import { scene } from "../course/drawings/scene.js";
import { recap, table } from "../course/drawings/table.js";
import { chain, tree } from "../course/drawings/tree.js";
import { wall } from "../course/drawings/wall.js";
import { Courier, knob } from "../course/knobs.js";
import { quizCard } from "../course/quiz.js";
import { speaker } from "../course/say.js";
import { art } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { widget } from "../ui/host.js";

/** @import { Context, StepScreen } from "../course/types.js" */

/** @type {Record<string, (context: Context, panel: any) => unknown>} */
const DRAWINGS = { balance, bars, chain, crowd, gauge, league, lines, recap, scene, table, tree, wall };

export default widget((host) => {
  /** @type {StepScreen} */
  let screen;
  let [asking, tabled] = [false, false];
  const courier = new Courier(host);

  /** @type {Context["drag"]} */
  const drag = (name, at, notches) => {
    const control = screen.controls.find((control) => control.name === name);
    if (!control) return;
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
    while (screen.busy) await host.ask({ type: "do", name: "more" });
    asking = false;
  };

  /** @param {Context} context */
  const handles = (context) =>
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

  /** @param {Context} context */
  const figures = ({ say }) =>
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
      if (screen.busy && !asking) carryOn();
    },
    stop() {
      screen.busy = false;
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
          <div class="fk-panels" ?data-beside=${beside}>${panels.map((panel) => DRAWINGS[panel.type](context, panel))}</div>
          ${caption ? html`<p class="fk-says" role="status">${context.say(caption)}</p>` : nothing}
          ${screen.buttons.length + screen.controls.length ? handles(context) : nothing}
        </div>
        <div class="fk-aside">
          ${bare ? nothing : html`<p class="fk-remark" role="status">${context.say(remark) || nothing}</p>`}
          ${screen.figures.length ? figures(context) : nothing} ${quiz ? quizCard(host, context, quiz) : nothing}
        </div>
        <div class="fk-small-print">
          ${assumes ? html`<p>${context.say(assumes)}</p>` : nothing}
          ${screen.table ? html`<details @toggle=${toggle}><summary>${t("step.table")}</summary>${tabled ? table(context, screen.table) : nothing}</details>` : nothing}
        </div>
      </div>`;
    },
  };
});
