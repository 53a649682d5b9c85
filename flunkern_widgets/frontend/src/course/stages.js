// A lesson in the app: the page has a stage with prose for each step, and shows one at a time.
import { mount } from "../ui/host.js";
import { keepOnScreen } from "./fit.js";
import { stepView } from "./step.js";

/** @import { LessonScreen } from "../screens/lesson.js" */

export class Stages {
  #all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".fk-stage")]);
  /** @type {HTMLElement | undefined} */
  #shown;

  /** @param {boolean} projecting */
  constructor(projecting) {
    if (projecting) keepOnScreen(this.#all);
  }

  get guessBox() {
    return /** @type {HTMLInputElement | null | undefined} */ (
      this.#shown?.querySelector(".fk-guess [name=answer]")
    );
  }

  /**
   * @param {import("../ui/host.js").Setting} setting
   * @param {LessonScreen} screen
   */
  show(setting, { step }) {
    const [before, stage] = [this.#shown, this.#all.find(({ dataset }) => dataset.stage === step?.name)];
    if (!stage || stage === before) return;
    this.#shown = stage;
    for (const other of this.#all) other.hidden = other !== stage;
    // A stage that is left stays as it is, with whatever was typed into it.
    if (!stage.querySelector(".fk-widget")) {
      /** @param {import("../ui/host.js").Host} host */
      const create = (host) => {
        const view = stepView(host);
        const show = (/** @type {LessonScreen} */ { step }) =>
          step?.name === stage.dataset.stage && view.show(step);
        return { ...view, show };
      };
      mount(create, stage.appendChild(document.createElement("div")), setting);
    }
    if (before) {
      stage.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  }
}
