import { html, nothing } from "lit-html";

/** @import { Translate } from "./texts.js" */
/** @typedef {{ hits: number, trials: number, low: number, high: number, mark?: number }} Rate `mark` is what to compare it with. */

/**
 * A share, drawn within its 95% interval. The interval is the bar, since with few trials it is the news.
 * @param {Translate} t
 * @param {Rate} rate
 */
export function rateBar(t, { hits, trials, low, high, mark }) {
  if (!trials) return html`<span class="fk-quiet">${t("rate.none")}</span>`;
  const percent = new Intl.NumberFormat(t.lang, { style: "percent" }).format;
  return html`<span class="fk-range">
    <b>${t("rate.count", { hits, trials })}</b><small>${t("rate.between", { low: percent(low), high: percent(high) })}</small>
    <i style="--low:${low};--high:${high};--at:${hits / trials}">${mark === undefined ? nothing : html`<u style="--at:${mark}"></u>`}</i>
  </span>`;
}
