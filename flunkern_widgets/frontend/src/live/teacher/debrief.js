import { html } from "lit-html";
import { art } from "../../ui/art.js";
import { rateBar } from "../../ui/rate.js";

/** @import { Rate } from "../../screens/game.js" */
/** @import { Debrief } from "../../screens/live_teacher.js" */

/**
 * All tables pooled.
 * @param {import("../../ui/texts.js").Translate} t
 * @param {Debrief | null} found
 */
export function debrief(t, found) {
  if (!found) return html`<p class="fk-teach-card">${t("teach.debrief.not_yet")}</p>`;
  const { games, claims, accusing, guessing, verdict } = found;
  const percent = new Intl.NumberFormat(t.lang, { style: "percent" }).format;
  const share = (/** @type {Rate} */ { hits, trials }) => (trials ? percent(hits / trials) : "–");
  return html`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${t("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${t("pile.claim")}</th><th scope="col" colspan="2">${t("teach.debrief.were_lies")}</th><th scope="col">${t("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${claims.map(
            ({ claim, rate, forced }) => html`<tr data-claim=${claim}>
              <th scope="row">${art(claim)}${t(`card.${claim}`)}</th><td><strong>${share(rate)}</strong></td><td>${rateBar(t, rate)}</td><td>${forced}</td>
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${t("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${t("teach.debrief.accused")}</p><strong>${share(accusing)}</strong>${rateBar(t, accusing)}</div>
      <div data-figure="guessing"><p>${t("teach.debrief.any")}</p><strong>${share(guessing)}</strong>${rateBar(t, guessing)}</div>
      <p class="fk-remark">${t.say(verdict)}</p>
    </div>
    <p class="fk-quiet">${t("teach.debrief.games", { n: games })} ${t("teach.debrief.assumes")}</p>
  </div>`;
}
