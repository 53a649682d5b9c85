// A lesson's bar. It keeps the answers, and in the app it turns the page's stages.
import { html, nothing } from "lit-html";
import { merge, Shelf } from "../course/answers.js";
import { keepOnScreen } from "../course/fit.js";
import { fileName, handIn } from "../course/handin.js";
import { button, languageControl } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { widget } from "../ui/host.js";

/**
 * @typedef {object} Screen
 * @property {{ name: string, phase: string, done: boolean, locked: boolean }[]} steps
 * @property {number} place
 * @property {number} last The number of the course's last lesson.
 * @property {boolean} restored
 * @property {import("../course/types.js").Progress} progress
 */

const page = document.documentElement;
/** @type {Record<string, string>} */
const PHASES = {
  predict: "step.predict",
  play: "step.play",
  simulate: "step.simulate",
  calculate: "step.calculate",
  check: "step.check",
  summary: "step.summary",
};

export default widget((host) => {
  /** @type {Screen} */
  let screen;
  let [asked, opened, shown] = [false, false, -1];
  const stages = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".fk-stage")]);
  const projecting = "fkProjector" in page.dataset;
  // A projector starts afresh for the next class, yet survives a reload.
  const shelf = new Shelf(() => (projecting ? sessionStorage : localStorage));
  if (projecting) keepOnScreen(stages);
  const go = (/** @type {number} */ place) => host.send({ type: "go", place });

  const guessBox = () =>
    /** @type {HTMLInputElement | null} */ (stages[screen.place].querySelector(".fk-guess [name=answer]"));

  const keep = () => {
    const { progress, restored } = screen;
    if (!asked) {
      const stored = shelf
        .read()
        .lessons.find((l) => l.lesson === progress.lesson && l.seed === progress.seed);
      host.send({ type: "restore", stored });
      asked = true;
    } else if (restored && progress.steps.some((step) => step.done)) {
      shelf.change((course) => merge(course, { ...progress, at: Date.now() }));
    }
  };

  const turnStage = () => {
    if (!screen.restored || shown === screen.place) return;
    for (const [place, stage] of stages.entries()) stage.hidden = place !== screen.place;
    if (shown >= 0 && stages.length) {
      stages[screen.place].focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    shown = screen.place;
  };

  const dots = () => {
    const { t } = host;
    const phases = [...new Set(screen.steps.map((step) => step.phase))];
    /** @param {string} phase */
    const dotsOf = (phase) =>
      screen.steps.map((step, place) => {
        if (step.phase !== phase) return nothing;
        if (!stages.length) return html`<i data-done=${step.done}></i>`;
        return html`<button type="button" data-done=${step.done} aria-current=${place === screen.place ? "step" : nothing}
          aria-label=${t("course.step", { n: place + 1, phase: t(PHASES[phase]) })} ?disabled=${step.locked}
          @click=${() => go(place)}></button>`;
      });
    const now = stages.length ? screen.steps[screen.place]?.phase : null;
    return html`<ol aria-label=${t("course.steps")}>
      ${phases.map((phase) => html`<li ?data-now=${phase === now}><span>${t(PHASES[phase])}</span><div>${dotsOf(phase)}</div></li>`)}
    </ol>`;
  };

  const save = () =>
    button("download", host.t("course.download"), () => {
      const course = shelf.read();
      download(fileName(course), handIn(host.t, course), "text/html");
    });

  const onward = () => {
    const { steps, place, progress, last } = screen;
    if (place < steps.length - 1) {
      if (steps[place + 1].locked)
        return button("guess", host.t("course.guess_first"), () => guessBox()?.focus());
      return button("forward", host.t("course.next"), () => go(place + 1), { main: steps[place].done });
    }
    const next = Number(progress.lesson) + 1;
    const path = next <= last ? `/${next}?seed=${progress.seed}${projecting ? "&projector=1" : ""}` : "";
    return html`<a class="fk-button fk-main" href="${page.dataset.fkApp}lessons${path}"
      >${host.t(next <= last ? "course.next_lesson" : "course.all")}</a>`;
  };

  return {
    show(next) {
      opened =
        !!screen?.restored && screen.steps.some((step, place) => step.locked && !next.steps[place].locked);
      screen = next;
      keep();
      turnStage();
    },
    drawn() {
      if (opened && !projecting) host.find("[data-action=forward]")?.focus();
      opened = false;
    },
    turnPage(way) {
      if (!projecting) return false;
      const guess = guessBox();
      if (way < 0) go(screen.place - 1);
      else if (guess?.value) guess.form?.requestSubmit();
      else host.send({ type: "click" });
      return true;
    },
    view() {
      const notice = html`<p class="fk-notice" role="alert">${shelf.trouble ? host.t(shelf.trouble) : nothing}</p>`;
      if (!stages.length)
        return html`${notice}<div class="fk-stepper">${dots()}${languageControl(host)}${save()}</div>`;
      const ended = screen.place === screen.steps.length - 1;
      return html`${notice}
        <div class="fk-stepper" data-place=${screen.place}>
          ${button("back", host.t("course.back"), () => go(screen.place - 1), { disabled: !screen.place })}${dots()}
          ${ended && !projecting ? save() : nothing}${onward()}
        </div>`;
    },
  };
});
