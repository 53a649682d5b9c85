import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { spaced } from "../common.js";

/** @import { ShownRoom } from "../../screens/live_teacher.js" */

/**
 * How to join. It never holds the teacher's key.
 * @param {import("./teacher.js").Teacher} teacher
 * @param {ShownRoom} room
 * @param {boolean} large
 */
export const invitation = (
  { host: { t }, send },
  { address, url, qr, code, locked, local, offline, others, simulated },
  large,
) =>
  html`<div class="fk-invitation" ?data-large=${large} ?data-locked=${locked}>
    <img src=${qr} alt=${t("teach.qr")}>
    <div>
      ${large ? html`<p>${t("teach.scan")}</p>` : nothing}
      <a href=${url} target="_blank">${address
        .replace(/^http:\/\//, "")
        .split(/(?=[:/]\w)/)
        .map((part) => html`<wbr>${part}`)}</a>
      ${large ? html`<p>${t("teach.type")}</p>` : nothing}
      <b>${spaced(code)}</b>
      ${locked ? html`<p>${t("teach.is_locked")}</p>` : nothing}
    </div>
    ${large && local && !simulated ? html`<p class="fk-notice">${t(offline ? "teach.no_network" : "teach.local")}</p>` : nothing}
    ${
      large && others.length
        ? html`<details class="fk-other-addresses">
          <summary>${t("teach.other_address")}</summary>
          ${others.map((host) => button("address", host, () => send({ type: "address", host }), { tap: "brisk" }))}
        </details>`
        : nothing
    }
  </div>`;
