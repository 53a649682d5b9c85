import { html, nothing } from "lit-html";
import { art } from "../../ui/art.js";
import { percent } from "../percent.js";
import { grid, key, rules } from "./plot.js";

/** @import { BarsPanel } from "../../screens/drawings.js" */
/** @import { Context } from "../types.js" */

/** @param {string} label Over a narrow bar, a fraction breaks after its stroke. */
const stackable = (label) => label.split("/").map((part, i) => (i ? html`/<wbr>${part}` : part));

/**
 * @param {Context} context
 * @param {BarsPanel} panel
 */
export function bars(context, { columns, y, zero, title, key: names, levels = [], brick, last, fulcrum }) {
  const { say } = context;
  const span = (/** @type {number} */ to) =>
    `bottom:${percent(Math.min(zero, to))};height:${percent(Math.abs(to - zero))}`;
  const drawn = columns.map(
    (
      { filled, outlined, top, look },
      place,
    ) => html`<div data-look=${look} ?data-last=${!!brick && place === last}>
      <i class="fk-filled" style=${span(filled)}></i>
      <i class="fk-outlined" style=${span(outlined ?? zero)} ?data-none=${Math.abs((outlined ?? zero) - zero) < 0.002}></i>
      <b style="bottom:${percent(Math.max(filled, outlined ?? 0))}">${stackable(say(top))}</b>
    </div>`,
  );
  // A label on a level line would cover the bars' own, so it stands in the key.
  const level = levels.filter(({ way }) => way !== "upright");
  const marks = levels.map((rule) => (level.includes(rule) ? { ...rule, label: null } : rule));
  const entries = [...Object.entries(names).map(([look, label]) => ({ look, label })), ...level];
  return html`<div class="fk-bars" role="img" aria-label=${context.t("step.picture")} ?data-thin=${columns.length > 24}>
    ${key(context, null, entries)}
    <div class="fk-field" ?data-bricks=${!!brick} style="--brick:${brick ?? 1}">
      ${grid(context, y)}<div class="fk-columns">${drawn}</div>${rules(context, marks)}
      ${fulcrum === undefined ? nothing : html`<i class="fk-fulcrum" style="left:${percent(fulcrum)}"></i>`}
    </div>
    <p class="fk-names">${columns.map((column) => html`<span>${column.art ? art(column.art) : nothing}<span>${say(column.name)}</span></span>`)}</p>
    ${title ? html`<p class="fk-plot-title">${say(title)}</p>` : nothing}
  </div>`;
}
