// Who was caught, and whose accusations were right.
import { html, nothing } from "lit-html";
import { segments } from "../ui/controls.js";
import { rateBar } from "../ui/rate.js";

/**
 * @param {import("./types.js").Companion} companion
 * @param {string} scope
 * @param {(scope: string) => void} rescope
 */
export function statistics({ host: { t }, screen, badge }, scope, rescope) {
  /** @type {[string, string][]} */
  const scopes = [
    ["game", t("follow.this_game")],
    ["evening", t("follow.this_evening")],
  ];
  return html`
    ${screen.earlier_games ? segments("scope", t("follow.scope"), scopes, scope, rescope) : nothing}
    <table class="fk-caught">
      <thead><tr><th scope="col">${t("end.player")}</th><th scope="col">${t("follow.caught")}</th><th scope="col">${t("follow.right")}</th></tr></thead>
      <tbody>
        ${screen.statistics[scope].map(
          ({ person, caught, right }) => html`<tr>
            <th scope="row"><p>${badge(person)}</p></th><td>${rateBar(t, caught)}</td><td>${rateBar(t, right)}</td>
          </tr>`,
        )}
      </tbody>
    </table>
    <p class="fk-quiet fk-fine">${t("follow.uncertain")}</p>`;
}
