// The evening so far: who leads, and each game's points with the running totals.
import { html, nothing } from "lit-html";

/** @import { Companion } from "./types.js" */

/**
 * @param {Companion} companion
 * @param {(game: number) => void} edit
 */
export function scoreTable({ host: { t }, screen, badge, name }, edit) {
  const { games, totals } = screen.pad;
  /** @type {Record<number, number>} */
  const running = {};
  const people = totals.map(({ person }) => person).sort((a, b) => a - b);
  const rows = games.map(
    ({ seats, points, winners }, game) => html`<tr>
      <th scope="row"><button type="button" class="fk-button" data-game=${game} aria-label=${t("pad.edit", { n: game + 1 })}
        @click=${() => edit(game)}>${game + 1}</button></th>
      ${people.map((person) => {
        const scored = points[seats.indexOf(person)];
        if (scored === undefined) return html`<td>–</td>`;
        running[person] = (running[person] ?? 0) + scored;
        return html`<td><b ?data-won=${winners.includes(person)}>${scored}</b><small>${running[person]}</small></td>`;
      })}
    </tr>`,
  );
  return html`
    <table class="fk-standings">
      <thead><tr><th scope="col">${t("pad.evening", { n: games.length })}</th><th scope="col">${t("pad.wins")}</th><th scope="col">${t("end.score")}</th></tr></thead>
      <tbody>
        ${totals.map(
          ({ person, points, wins, leads, games: n }) => html`<tr data-person=${person} ?data-leads=${leads}>
            <th scope="row"><p>${badge(person)}</p>${n < games.length ? html`<small>${t("pad.played", { n, games: games.length })}</small>` : nothing}</th>
            <td>${wins}</td><td>${points}</td>
          </tr>`,
        )}
      </tbody>
    </table>
    <details class="fk-games">
      <summary>${t("pad.games")}</summary>
      <p class="fk-quiet">${t("pad.games_about")}</p>
      <div role="group" tabindex="0" aria-label=${t("pad.games")}>
        <table>
          <thead><tr><th scope="col">${t("pad.csv.game")}</th>${people.map((person) => html`<th scope="col"><bdi>${name(person)}</bdi></th>`)}</tr></thead>
          <tbody>${rows}</tbody>
        </table>
      </div>
    </details>`;
}
