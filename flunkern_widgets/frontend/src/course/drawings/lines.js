import { html, nothing, svg } from "lit-html";
import { percent } from "../percent.js";
import { grid, key, rules } from "./plot.js";

/** @import { LinesPanel } from "../../screens/drawings.js" */
/** @import { Context } from "../types.js" */

/**
 * Dragging across the plot moves one of the picture's sliders, which is also the way for a keyboard.
 * @param {Context} context
 * @param {LinesPanel} panel
 */
export function lines(context, { x, y, drag, notches, reach, paths, rules: marks, dots }) {
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const plot = /** @type {HTMLElement} */ (event.currentTarget);
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    // A finger that lands here may only want to scroll, so it counts once it moves sideways or lifts.
    const landing = event.type === "pointerdown" && event.pointerType === "touch";
    if (!drag || landing || !plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    context.drag(drag, Math.min(Math.max((event.clientX - left) / width, 0), 1), notches);
  };
  /** @param {boolean} bands */
  const layer = (bands) =>
    html`<svg viewBox="0 0 1000 1000" preserveAspectRatio="none" style="--reach:${bands ? 1 : reach}">
      ${paths.map(({ points, look }) => ((look === "band") === bands ? svg`<polyline points=${points} data-look=${look} />` : nothing))}
    </svg>`;
  return html`<div class="fk-lines" role="img" aria-label=${context.t("step.picture")}>
    ${key(context, y.title, paths)}
    <div class="fk-field" ?data-drags=${!!drag} @pointerdown=${follow} @pointermove=${follow} @pointerup=${follow}>
      ${grid(context, y)} ${layer(true)} ${layer(false)} ${rules(context, marks)}
      ${dots.map((dot) => html`<i class="fk-dot" data-look=${dot.look} style="left:${percent(dot.x)};bottom:${percent(dot.y)}"></i>`)}
    </div>
    <p class="fk-ticks">${x.ticks.map(([at, label]) => html`<span style="--at:${at}">${context.say(label)}</span>`)}</p>
    <p class="fk-plot-title">${context.say(x.title)}</p>
  </div>`;
}
