// One step of a lesson: drawings, what sets them, the numbers beside them, and questions.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { art } from "../art.js";
import { button } from "../controls.js";
import { widget } from "../host.js";
import { bars } from "../lessons/drawings/bars.js";
import { crowd } from "../lessons/drawings/crowd.js";
import { lines } from "../lessons/drawings/lines.js";
import { balance, gauge, league } from "../lessons/drawings/scales.js";
import { scene } from "../lessons/drawings/scene.js";
import { recap, table } from "../lessons/drawings/table.js";
import { chain, tree } from "../lessons/drawings/tree.js";
import { wall } from "../lessons/drawings/wall.js";
import { Courier, knob } from "../lessons/knobs.js";
import { quizCard } from "../lessons/quiz.js";
import { speaker } from "../lessons/say.js";

/** @import { Pen, StepScreen } from "../lessons/types.js" */

/** @type {Record<string, (pen: Pen, panel: any) => unknown>} */
const DRAWINGS = { balance, bars, chain, crowd, gauge, league, lines, recap, scene, table, tree, wall };

export default widget((host) => {
  /** @type {StepScreen} */
  let screen;
  let [asking, tabled] = [false, false];
  const courier = new Courier(host);

  /** @type {Pen["drag"]} */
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

  /** @param {Pen} pen */
  const handles = (pen) =>
    html`<div class="fk-handles">
      ${
        screen.buttons.length
          ? html`<div class="fk-actions">${repeat(
              screen.buttons,
              ({ action, value }) => `${action}/${value}`,
              ({ action, value, label, main, off, art: kind }) =>
                button(
                  action,
                  html`${kind ? art(kind) : nothing}${pen.say(label)}`,
                  () => pen.act(action, value),
                  {
                    main: main && !off,
                    disabled: off,
                    focus: "first",
                  },
                ),
            )}</div>`
          : nothing
      }
      ${screen.controls.map((control) => knob(pen, courier, control))}
    </div>`;

  /** @param {Pen} pen */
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
      /** @type {Pen} */
      const pen = {
        t,
        say: speaker(t.lang),
        drag,
        act: (name, value) => host.send({ type: "do", name, value }),
      };
      const { name, phase, bare, beside, panels, quiz, remark, caption, assumes } = screen;
      return html`<div class="fk-part" data-step=${name ?? nothing} data-phase=${phase ?? nothing} ?data-bare=${bare}
        aria-busy=${screen.busy}>
        <div class="fk-picture" ?hidden=${!panels.length}>
          <div class="fk-panels" ?data-beside=${beside}>${panels.map((panel) => DRAWINGS[panel.type](pen, panel))}</div>
          ${caption ? html`<p class="fk-says" role="status">${pen.say(caption)}</p>` : nothing}
          ${screen.buttons.length + screen.controls.length ? handles(pen) : nothing}
        </div>
        <div class="fk-aside">
          ${bare ? nothing : html`<p class="fk-remark" role="status">${pen.say(remark) || nothing}</p>`}
          ${screen.figures.length ? figures(pen) : nothing} ${quiz ? quizCard(host, pen, quiz) : nothing}
        </div>
        <div class="fk-small-print">
          ${assumes ? html`<p>${pen.say(assumes)}</p>` : nothing}
          ${screen.table ? html`<details @toggle=${toggle}><summary>${t("step.table")}</summary>${tabled ? table(pen, screen.table) : nothing}</details>` : nothing}
        </div>
      </div>`;
    },
  };
});
