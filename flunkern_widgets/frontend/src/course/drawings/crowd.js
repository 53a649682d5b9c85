// One crowd three times: as icons, as a tree of counts and as a two-way table. Picking a group lights it in all.
import { html, nothing, svg } from "lit-html";

/** @import { Cell, CrowdPanel } from "../../screens/drawings.js" */
/** @import { Context } from "../types.js" */

/** Where each group stands in the tree: percent across, and its level. */
const PLACES = {
  all: [50, 0],
  a: [25, 1],
  A: [75, 1],
  ab: [12.5, 2],
  aB: [37.5, 2],
  Ab: [62.5, 2],
  AB: [87.5, 2],
};

/**
 * @param {Context} context
 * @param {CrowdPanel} panel
 */
export function crowd({ t, say, act }, { size, signs, filling, runs, focus, asking, groups, rates }) {
  const within = (/** @type {string} */ group) =>
    focus !== "all" && group !== "all" && [...focus].every((letter) => group.includes(letter));
  const count = (/** @type {string} */ group, /** @type {Cell | null} */ label = null) =>
    html`<button type="button" data-group=${group} aria-pressed=${group === focus && focus !== "all"}
      ?data-within=${within(group)} ?data-asked=${group === asking} @click=${() => act("focus", group)}
      aria-label="${say(groups[group].name)}: ${say(groups[group].shown)}"
      ><b>${say(groups[group].shown)}</b>${label ? html`<small>${say(label)}</small>` : nothing}</button>`;
  const icons = runs.flatMap(([look, n, lit]) => Array.from({ length: n }, () => [look, lit]));
  const places = Object.entries(PLACES);
  const parent = (/** @type {string} */ group) =>
    PLACES[group.length > 1 ? /** @type {"a"} */ (group[0]) : "all"];
  const name = (/** @type {string} */ group) =>
    html`<span data-trait=${group}>${say(groups[group].name)}</span>`;
  return html`<div class="fk-crowd" data-size=${size} data-signs=${signs} ?data-filling=${filling}>
    <div class="fk-people" role="img" aria-label=${t("step.picture")}>
      ${icons.map(([look, lit]) => html`<i data-cell=${look} data-lit=${lit}></i>`)}
    </div>
    <div class="fk-counts">
      <svg viewBox="0 0 100 3" preserveAspectRatio="none" aria-hidden="true">
        ${places.slice(1).map(([group, [x, y]]) => svg`<path d="M${parent(group)[0]} ${y - 0.5}L${x} ${y + 0.5}" />`)}
      </svg>
      ${places.map(
        ([group, [x, y]]) => html`<span style="--x:${x}%;--level:${y}">
          ${rates[group] ? html`<em>${say(rates[group])}</em>` : nothing}${count(group, groups[group === "all" ? group : group.slice(-1)].name)}
        </span>`,
      )}
    </div>
    <table class="fk-two-way">
      <tr><td></td><th scope="col">${name("b")}</th><th scope="col">${name("B")}</th><th scope="col">Σ</th></tr>
      ${["a", "A", ""].map(
        (row) => html`<tr>
          <th scope="row">${row ? name(row) : "Σ"}</th>
          ${["b", "B", ""].map((column) => html`<td>${count(row + column || "all")}</td>`)}
        </tr>`,
      )}
    </table>
  </div>`;
}
