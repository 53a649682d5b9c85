import { html } from "lit-html";
import { avatar } from "./felt.js";
import { prompt } from "./words.js";

/** @import { Board } from "./board.js" */

/**
 * The winner and everyone's points, best first.
 * @param {Board} board
 * @param {unknown} buttons
 */
export function ending(board, buttons) {
  const { scene, names } = board;
  const { t } = board.host;
  const { result } = scene;
  const [heading, reason] = result ? prompt(t, scene, names) : [t("end.unfinished"), ""];
  const ranking = result?.points
    .map((points, seat) => ({ points, seat }))
    .sort((a, b) => a.points - b.points);
  const scores =
    ranking &&
    html`<table>
      <thead><tr><th scope="col">${t("end.player")}</th><th scope="col">${t("end.cards")}</th><th scope="col">${t("end.score")}</th></tr></thead>
      <tbody>
        ${ranking.map(
          ({ points, seat }) => html`<tr class=${result?.winners.includes(seat) ? "fk-winner" : ""}>
            <th scope="row">${avatar(scene.seats[seat], names[seat], seat)}<bdi>${names[seat]}</bdi></th>
            <td>${scene.hand_sizes[seat]}</td><td>${points}</td>
          </tr>`,
        )}
      </tbody>
    </table>`;
  return html`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${heading}</h2><p>${reason}</p></div>
    ${scores}
    <div class="fk-actions">${buttons}</div>
  </div></div>`;
}
