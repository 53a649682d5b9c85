// The class's data beside what the mathematics says. Python has done every sum.
import { html, nothing } from "lit-html";
import { bars } from "../../course/drawings/bars.js";
import { table } from "../../course/drawings/table.js";
import { rateBar } from "../../ui/rate.js";

/** @import { Context } from "../../course/types.js" */
/** @import { Pooled } from "../../screens/results.js" */

/**
 * @param {Context} context
 * @param {Pooled} result
 * @param {unknown} [above] Beside the chart, above the figures.
 * @param {unknown} [below]
 */
export function result(context, { chart, figures, table: numbers, assumes }, above, below) {
  const { t, say } = context;
  return html`<div class="fk-part fk-result">
    <div class="fk-picture">${bars(context, chart)}</div>
    <div class="fk-aside">
      ${above}
      <div class="fk-figures" ?hidden=${!figures.length}>
        ${figures.map(
          ({ name, label, shown, share, exact, rate }) => html`<div data-figure=${name}>
            <p>${say(label)}</p><p><b>${say(share ?? shown)}</b>${share ? html`<span>${say(shown)}</span>` : nothing}</p>
            ${rate?.trials ? rateBar(t, rate) : nothing} ${exact ? html`<strong>${say(exact)}</strong>` : nothing}
          </div>`,
        )}
      </div>
      ${below}
    </div>
    <div class="fk-small-print">
      ${assumes ? html`<p>${say(assumes)}</p>` : nothing}
      <details><summary>${t("step.table")}</summary>${table(context, numbers)}</details>
    </div>
  </div>`;
}

/**
 * @param {string} label
 * @param {number} done
 * @param {number} all
 */
export const progress = (label, done, all) =>
  html`<div class="fk-turnout"><b>${label}</b><progress value=${done} max=${Math.max(all, 1)} aria-label=${label}></progress></div>`;
