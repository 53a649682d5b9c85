// What goes round a lesson or the tutorial on a phone: the teacher's note, and a hand to raise.
import { html, nothing } from "lit-html";
import { Tutorial } from "../../play/tutorial.js";
import { button } from "../../ui/controls.js";
import { inside } from "../../ui/host.js";
import { Learning } from "./learning.js";

/** @import { LessonOnPhone, TutorialOnPhone } from "../../screens/live_student.js" */

export class Paced {
  /**
   * @param {import("../../ui/host.js").Host} host
   * @param {LessonOnPhone | TutorialOnPhone} screen
   * @param {() => void} takeAway
   */
  constructor(host, screen, takeAway) {
    this.host = host;
    this.screen = screen;
    /** @param {object} intent */
    this.asAct = (intent) => ({ ...intent, type: "act", activity: screen.number });
    const own = inside(host, {
      send: (intent, options) => host.send(this.asAct({ do: intent }), options),
      decide: (intent) => host.decide(this.asAct({ do: intent })),
    });
    this.content = screen.kind === "lesson" ? new Learning(own, takeAway) : new Tutorial(own);
  }

  /** @param {LessonOnPhone | TutorialOnPhone} screen */
  show(screen) {
    const { content } = this;
    this.screen = screen;
    if (content instanceof Learning && screen.kind === "lesson") content.show(screen);
    if (content instanceof Tutorial && screen.kind === "tutorial") {
      content.inClass = screen;
      content.show(screen.tutorial);
    }
  }

  /** @param {boolean} running */
  drawn(running) {
    if (running) this.content.drawn();
    else this.content.stop();
  }

  /**
   * @param {unknown} alert
   * @param {boolean} running Otherwise it is only hidden, so that what was typed is there after a pause.
   */
  view(alert, running) {
    const { host } = this;
    const { t } = host;
    const { note, asking } = this.screen;
    const raise = () => host.send(this.asAct({ asking: !asking }));
    return html`<div class="fk-paced" ?hidden=${!running}>
      <div class="fk-teachers-note" role="alert">${
        note
          ? html`<p><small>${t("join.note")}</small><bdi>${note}</bdi></p>
            ${button("read", t("join.read"), () => host.send(this.asAct({ read: note })))}`
          : nothing
      }</div>
      ${alert}${this.content.view()}
      <button type="button" class="fk-button fk-raise" data-action="raise" aria-pressed=${asking} @click=${raise}
        >${t(asking ? "join.asking" : "join.ask_help")}</button>
    </div>`;
  }
}
