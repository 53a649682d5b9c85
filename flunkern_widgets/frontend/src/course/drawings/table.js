import { html } from "lit-html";

/** @import { RecapPanel, TablePanel } from "../../screens/drawings.js" */
/** @import { Context } from "../types.js" */

/**
 * @param {Context} context
 * @param {TablePanel} panel
 */
export const table = ({ say }, { head, rows }) =>
  html`<table class="fk-numbers">
    <thead><tr>${head.map((cell) => html`<th scope="col">${say(cell)}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        ([first, ...cells]) =>
          html`<tr><th scope="row">${say(first)}</th>${cells.map((cell) => html`<td>${say(cell)}</td>`)}</tr>`,
      )}
    </tbody>
  </table>`;

/**
 * The opening question once more, now with its answer.
 * @param {Context} context
 * @param {RecapPanel} panel
 */
export const recap = ({ say }, { ask, solution, why }) =>
  html`<div class="fk-recap"><p class="fk-quiet">${say(ask)}</p><b>${say(solution)}</b><p>${say(why)}</p></div>`;
