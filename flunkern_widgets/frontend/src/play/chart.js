// Hand sizes over a game. A slider lies over the chart, which makes it the replay's timeline.
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { field } from "../ui/controls.js";

/** @import { Translate } from "../ui/texts.js" */
/** @import { ReplayScreen } from "../screens/play.js" */

/** Lines differ in their dashes as well as their colour. */
const DASHES = ["none", "7 4", "2 4", "10 4 2 4", "14 5", "4 3"];

/** @param {number} seat */
const stroke = (seat) => `stroke:var(--seat-${seat});stroke-dasharray:${DASHES[seat]}`;

/**
 * @param {Translate} t
 * @param {ReplayScreen} screen
 * @param {string[]} names
 * @param {number} step Where the slider is, which may be ahead of the screen.
 * @param {(step: number) => void} seek
 */
export function chart(t, screen, names, step, seek) {
  const length = Math.max(screen.length, 1);
  // The quiz keeps the future to itself.
  const horizon = screen.quiz ? screen.step : length;
  const known = screen.sizes.filter(([move]) => move <= horizon);
  const most = Math.max(1, ...known.flatMap(([, ...sizes]) => sizes));
  const across = (/** @type {number} */ move) => (100 * move) / length;
  const lines = () =>
    names.map((_, seat) => {
      const points = known.map(([move, ...sizes]) => `${across(move)},${100 - (100 * sizes[seat]) / most}`);
      return svg`<polyline points=${points.join(" ")} style=${stroke(seat)} />`;
    });
  /**
   * @param {string} look
   * @param {number[]} moves
   */
  const marks = (look, moves) =>
    moves
      .filter((move) => move <= horizon)
      .map((move) => html`<i class=${look} style="left:${across(move)}%"></i>`);
  const position = t("replay.position", { step, length: screen.length });
  return html`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${most}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${guard([screen.deal, horizon], lines)}</svg>
      <div class="fk-marks">
        ${marks(
          "fk-mark-accusation",
          screen.accusations.map(([move]) => move),
        )}${marks("fk-mark-lie", screen.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${across(step)}%"></span>
      <input type="range" min="0" max=${screen.length} .value=${live(`${step}`)} aria-label=${t("replay.timeline")}
        aria-valuetext=${position} @input=${(/** @type {Event} */ event) => seek(Number(field(event).value))}>
    </div>
    <ul class="fk-key" aria-label=${t("replay.timeline")}>
      <li><b>${t("replay.timeline")}</b></li>
      ${names.map(
        (name, seat) => html`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${stroke(seat)} /></svg><bdi>${name}</bdi>
        </li>`,
      )}
      <li><i class="fk-mark-accusation"></i>${t("replay.accusation")}</li>
      ${screen.unnoticed.length ? html`<li><i class="fk-mark-lie"></i>${t("log.unnoticed")}</li>` : nothing}
    </ul>
  </div>`;
}
