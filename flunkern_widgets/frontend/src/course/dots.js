// A lesson's phases, with a dot for each step.
import { html, nothing } from "lit-html";

/** @type {Record<string, string>} */
const PHASES = {
  predict: "step.predict",
  play: "step.play",
  simulate: "step.simulate",
  calculate: "step.calculate",
  check: "step.check",
  summary: "step.summary",
};

/**
 * @param {import("../ui/texts.js").Translate} t
 * @param {import("../screens/lesson.js").LessonScreen} screen
 * @param {((place: number) => unknown) | null} go Without it, the dots only show.
 * @param {(place: number) => boolean} [open]
 */
export function stepDots(t, { steps, place: here }, go, open = () => true) {
  const phases = [...new Set(steps.map((step) => step.phase))];
  /** @param {string} phase */
  const dotsOf = (phase) =>
    steps.map((step, place) => {
      if (step.phase !== phase) return nothing;
      if (!go) return html`<i data-done=${step.done}></i>`;
      return html`<button type="button" data-done=${step.done} aria-current=${place === here ? "step" : nothing}
        aria-label=${t("course.step", { n: place + 1, phase: t(PHASES[phase]) })} ?disabled=${step.locked || !open(place)}
        @click=${() => go(place)}></button>`;
    });
  const now = go ? steps[here]?.phase : null;
  return html`<ol aria-label=${t("course.steps")} data-tap="repeat">
    ${phases.map((phase) => html`<li ?data-now=${phase === now}><span>${t(PHASES[phase])}</span><div>${dotsOf(phase)}</div></li>`)}
  </ol>`;
}
