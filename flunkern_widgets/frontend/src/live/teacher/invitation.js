import { html, nothing } from "lit-html";
import { spaced } from "../common.js";

/** @import { ShownRoom } from "../../screens/live_teacher.js" */

/**
 * How to join. It never holds the teacher's key.
 * @param {import("../../ui/texts.js").Translate} t
 * @param {ShownRoom} room
 * @param {boolean} large
 */
export const invitation = (t, { address, url, qr, code, locked, local, simulated }, large) =>
  html`<div class="fk-invitation" ?data-large=${large} ?data-locked=${locked}>
    <img src=${qr} alt=${t("teach.qr")}>
    <div>
      ${large ? html`<p>${t("teach.scan")}</p>` : nothing}
      <a href=${url} target="_blank">${address.replace(/^http:\/\//, "")}</a>
      ${large ? html`<p>${t("teach.type")}</p>` : nothing}
      <b>${spaced(code)}</b>
      ${locked ? html`<p>${t("teach.is_locked")}</p>` : nothing}
    </div>
    ${large && local && !simulated ? html`<p class="fk-notice">${t("teach.local")}</p>` : nothing}
  </div>`;
