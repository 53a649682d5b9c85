// What line and bar charts share. Text is HTML laid over the plot, so it keeps its size on any screen.
import { html, nothing } from "lit-html";
import { percent } from "../percent.js";

/** @import { Cell, Rule, Scale } from "../../screens/drawings.js" */
/** @import { Context } from "../types.js" */

/**
 * @param {Context} context
 * @param {Scale} y
 */
export const grid = ({ say }, y) =>
  y.ticks.map(
    ([at, label]) => html`<i class="fk-grid" style="bottom:${percent(at)}"><span>${say(label)}</span></i>`,
  );

/**
 * A guess and the truth have a place each, so that neither takes over the other's element.
 * @param {Context} context
 * @param {Rule[]} all
 */
export const rules = ({ say }, all) =>
  ["zero", "cursor", "exact", "guess"].map((look) => {
    const rule = all.find((rule) => rule.look === look);
    if (!rule) return nothing;
    const { way = "level", at, label } = rule;
    // Of two level lines, the lower one hangs its label below.
    const others = way === "level" ? all.filter((other) => other.label && other !== rule) : [];
    const lower = at > 0.16 && others.some((other) => other.at > at);
    // At an edge, or on the same height, they move apart sideways instead.
    const crowded =
      look === "guess" &&
      others.some((other) => Math.abs(other.at - at) < 0.2) &&
      (at < 0.2 || at > 0.7 || others[0].at === at);
    return html`<i class="fk-rule" data-way=${way} data-look=${look} style="--at:${at}" ?data-crowded=${crowded} ?data-lower=${lower || at > 0.9}>
      ${label ? html`<span>${say(label)}</span>` : nothing}
    </i>`;
  });

/**
 * @param {Context} context
 * @param {Cell | null} title
 * @param {{ look: string, label?: Cell | null }[]} entries
 */
export const key = ({ say }, title, entries) =>
  html`<p class="fk-plot-key">
    ${title ? html`<b>${say(title)}</b>` : nothing}
    ${entries.map(({ look, label }) => (label ? html`<span><i data-look=${look}></i>${say(label)}</span>` : nothing))}
  </p>`;
