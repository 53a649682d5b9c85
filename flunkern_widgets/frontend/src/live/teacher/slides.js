// What of a lesson goes on the projector. Python has left out every name.
import { html, nothing } from "lit-html";
import { percent } from "../../course/percent.js";
import { question } from "../../course/results/question.js";
import { stepView } from "../../course/step.js";
import { inside } from "../../ui/host.js";

/** @import { Pool, Slide } from "../../screens/paced.js" */
/** @import { Column } from "../../screens/results.js" */
/** @import { Host } from "../../ui/host.js" */

export class Slides {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.picture = stepView(inside(host), { busy: () => false });
  }

  /**
   * @param {Column[]} steps
   * @param {Pool} pool
   * @param {unknown} [action]
   */
  pool(steps, { place, students, step }, action = nothing) {
    const { t } = this.host;
    this.picture.show(step);
    return html`<article class="fk-by-question fk-pool" data-students=${students}>
      <header><h3><b>${place + 1}.</b> ${t.say(steps[place].title)}</h3>${action}</header>
      <p class="fk-quiet">${students ? t("pace.pooled", { n: students }) : t("pace.no_trials")}</p>
      ${students ? this.picture.view() : nothing}
    </article>`;
  }

  /**
   * @param {Column[]} steps
   * @param {Slide} slide
   */
  view(steps, slide) {
    const { t } = this.host;
    if (slide.type === "pool") return this.pool(steps, slide);
    if (slide.type === "question") return question(t, slide.question, { alone: true });
    const most = Math.max(1, ...slide.counts);
    return html`<article class="fk-by-question fk-where"><header><h3>${t("pace.where")}</h3></header>
      <ul class="fk-groups">${slide.counts.map(
        (
          count,
          place,
        ) => html`<li data-look="good"><b>${count}</b><p>${place + 1}. ${t.say(steps[place].title)}</p>
          <span class="fk-share"><i style="width:${percent(count / most)}"></i></span></li>`,
      )}</ul>
    </article>`;
  }
}
