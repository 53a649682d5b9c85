import { html } from "lit-html";

/** @import { Translate } from "./texts.js" */
/** @typedef {{ hits: number, trials: number, low: number, high: number }} Rate */

/**
 * A share, drawn within its 95% interval. The interval is the bar, since with few trials it is the news.
 * @param {Translate} t
 * @param {Rate} rate
 */
export function rateBar(t, { hits, trials, low, high }) {
  if (!trials) return html`<span class="fk-quiet">${t("rate.none")}</span>`;
  const percent = new Intl.NumberFormat(t.lang, { style: "percent" }).format;
  return html`<span class="fk-range">
    <b>${t("rate.count", { hits, trials })}</b><small>${t("rate.between", { low: percent(low), high: percent(high) })}</small>
    <i style="--low:${low};--high:${high};--at:${hits / trials}"></i>
  </span>`;
}
