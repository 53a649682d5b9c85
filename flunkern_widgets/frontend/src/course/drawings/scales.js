// Ways to compare a few amounts: a gauge, a balance and a league table.
import { html, nothing } from "lit-html";
import { art } from "../../ui/art.js";
import { key } from "./plot.js";

/** @import { BalancePanel, GaugePanel, LeaguePanel } from "../../screens/drawings.js" */
/** @import { Context } from "../types.js" */

const MOST_TILT = 16;

/**
 * The guess beside the truth.
 * @param {Context} context
 * @param {GaugePanel} panel
 */
export const gauge = ({ say }, { guess, exact, ends }) =>
  html`<div class="fk-gauge">
    <small>${say(ends[0])}</small>
    <p style="--guess:${(guess ?? exact)?.at ?? 0};--exact:${exact?.at ?? 0}">
      ${Object.entries({ guess, exact }).map(([look, pin]) =>
        pin ? html`<span data-look=${look} style="--at:${pin.at}"><b>${say(pin.label)}</b></span>` : nothing,
      )}
    </p>
    <small>${say(ends[1])}</small>
  </div>`;

/**
 * @param {Context} context
 * @param {BalancePanel} panel
 */
export function balance({ t, say }, { pans }) {
  // Steep near the middle, so that a small difference already shows which side is heavier.
  const tilt = MOST_TILT * Math.tanh(6 * (pans[1].share - pans[0].share));
  return html`<div class="fk-balance" role="img" aria-label=${t("step.picture")} style="--tilt:${tilt}deg">
    <div>
      ${pans.map(
        ({ label, share, shown }, side) => html`<p data-look=${side ? "second" : "first"}>
          <i style="--share:${share}"></i><span><b>${say(label)}</b>${say(shown)}</span>
        </p>`,
      )}
    </div>
  </div>`;
}

/**
 * @param {Context} context
 * @param {LeaguePanel} panel
 */
export const league = (context, { key: label, rows }) =>
  html`<div class="fk-standings" role="img" aria-label=${context.t("step.picture")}>
    ${key(context, null, [{ look: "band", label }])}
    ${rows.map(
      (row) => html`<div style="--rate:${row.rate};--low:${row.low};--high:${row.high}">
        ${art(row.art)}<span>${context.say(row.name)}<b>${context.say(row.shown)}</b></span><p><i></i><i></i></p>
      </div>`,
    )}
  </div>`;
