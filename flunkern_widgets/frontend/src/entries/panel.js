// The class on a lesson's page: a bar while the phones answer, and the teacher's whole page when it is wanted.

import { html, nothing } from "lit-html";
import { simulatedBadge, spaced } from "../live/common.js";
import { Teacher, teacherClient } from "../live/teacher/teacher.js";
import { request } from "../transport/request.js";
import { appRoot, asset } from "../transport/root.js";
import { button } from "../ui/controls.js";
import { mount, PAGE_KEYS } from "../ui/host.js";

/** @import { TeacherScreen } from "../screens/live_teacher.js" */
/** @import { ClassGuess } from "../screens/lesson.js" */
/** @import { Model } from "../transport/kernel.js" */

class Panel extends Teacher {
  dialog = document.createElement("dialog");
  /** @type {object | null} Waits for a class to be open. */
  question = null;
  /** @type {{ code?: string, number?: number, guessed: (guess: ClassGuess) => void } | null} */
  asked = null;
  /** @type {(guess: ClassGuess) => void} */
  guessed = () => {};
  large = false;

  /** @param {boolean} large */
  resize(large) {
    const median = this.asking?.activity.result?.median;
    // Back in the lesson, the class's guess is the one that goes on its pictures.
    const { asked, room } = this;
    if (!large && median && room && asked?.code === room.code && asked.number === this.activity?.number)
      asked.guessed({ code: room.code, text: median, simulated: Boolean(room.simulated) });
    const { dialog } = this;
    const opened = dialog.open;
    if (opened && large === this.large) return this.host.redraw();
    this.large = large;
    dialog.close();
    this.host.redraw();
    if (large) dialog.showModal();
    else dialog.show();
    // The bar leaves the keys to the lesson, so that a clicker still turns its pages.
    if (!large && opened) /** @type {HTMLElement} */ (document.activeElement).blur();
  }

  async pose() {
    const { question, guessed } = this;
    const { screen, room, students } = this;
    if (!question || !screen) return;
    if (!room?.open) return this.resize(true);
    this.question = null;
    const { failed } = await this.start("ask", { question });
    this.asked = failed ? null : { code: room.code, number: this.activity?.number, guessed };
    // With nobody there yet, the class needs the QR code, or the teacher the show of hands.
    this.resize(
      !!failed || students.every((student) => student.away) || this.asking?.activity.showing !== "nothing",
    );
  }

  /** @param {TeacherScreen} screen */
  show(screen) {
    const before = this.asking?.activity;
    super.show(screen);
    const now = this.asking?.activity;
    if (now && now.number === before?.number && now.showing !== before.showing) this.resize(true);
    this.pose();
  }

  /** @param {KeyboardEvent} event A clicker reveals the answers, and then returns to the lesson. */
  click = (event) => {
    const way = PAGE_KEYS[event.key];
    const typing =
      /** @type {Element} */ (event.target).matches("input, select") && !event.key.startsWith("Page");
    if (!way || typing || !this.dialog.open) return;
    const { asking } = this;
    if (way > 0 && asking?.activity.showing === "nothing")
      asking.reveal(asking.activity.question.guess ? "answers" : "all");
    else if (this.large) this.resize(false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  view() {
    const { t } = this.host;
    const { room, asking } = this;
    this.dialog.setAttribute("aria-label", t("step.ask_class"));
    const leave = () => {
      this.question = null;
      this.resize(false);
      if (!room) this.dialog.close();
    };
    if (this.large) return super.view(button("to-lesson", t("teach.to_lesson"), leave, { main: true }));
    return html`<div class="fk-class-bar">
      <p role="status">${this.host.client.trouble ? t(this.host.client.trouble) : html`${simulatedBadge(t, room?.simulated)} <b>${asking?.turnout}</b> ${room ? spaced(room.code) : nothing}`}</p>
      ${asking?.reveals()} ${button("enlarge", t("teach.enlarge"), () => this.resize(true))}
      <button type="button" class="fk-button" data-action="hide" aria-label=${t("teach.hide")} @click=${() => this.dialog.close()}>×</button>
    </div>`;
  }
}

/** @type {Panel | undefined} */
let panel;

/** @param {Model} [model] */
async function build(model) {
  const response = await request(`${appRoot()}teach/texts`);
  if (!response.ok) throw new Error(response.statusText);
  const catalogue = await response.json();
  if (panel) return panel;
  const styles = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: asset("classroom.css"),
  });
  document.head.append(styles);
  const el = document.createElement("div");
  const built = mount((host) => new Panel(host), el, { client: teacherClient(), catalogue, model }).component;
  const { dialog } = built;
  dialog.className = "fk fk-class-panel";
  dialog.append(el);
  dialog.addEventListener("keydown", (event) => built.large && event.stopPropagation());
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    built.resize(false);
  });
  if ("fkProjector" in document.documentElement.dataset)
    addEventListener("keydown", built.click, { capture: true });
  const bar = document.getElementById("fk-bar");
  if (bar) bar.prepend(dialog);
  else document.body.append(dialog);
  return built;
}

/**
 * @param {object} question
 * @param {(guess: ClassGuess) => void} guessed
 * @param {Model} [model] The lesson's widget, whose language the panel speaks.
 */
export async function ask(question, guessed, model) {
  panel ??= await build(model);
  Object.assign(panel, { question, guessed });
  if (!panel.screen) panel.resize(false);
  await panel.pose();
}
