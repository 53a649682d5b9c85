import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { cardName, readCard } from "../ui/cards.js";
import { tell } from "./words.js";

/** @import { Translate } from "../ui/texts.js" */
/** @import { GameEvent, Scene } from "../screens/game.js" */

/**
 * Newest first, so that the latest line is always in sight.
 * @param {Translate} t
 * @param {Scene} scene
 * @param {string[]} names
 */
export function log(t, scene, names) {
  /** @param {{ event: GameEvent, number: number }} line */
  const entry = ({ event, number }) => {
    const known = event.type === "play" && !event.face_up ? event.card : null;
    const fib = event.type === "play" && known && readCard(known).kind !== event.claim;
    return html`<li value=${number} data-verdict=${event.type === "accusation" ? event.verdict : nothing}>
      ${tell(t, event, names, number === scene.moves && scene.draw_size === 0)}
      ${scene.unnoticed?.includes(number) ? html`<mark>${t("log.unnoticed")}</mark>` : nothing}
      ${known ? html`<small class=${fib ? "fk-fib" : nothing}>${t("log.really", { card: cardName(t, known) })}</small>` : nothing}
      ${scene.reasons?.[number] ? html`<small><q>${t(scene.reasons[number])}</q></small>` : nothing}
    </li>`;
  };
  const lines = scene.log.map((event, i) => ({ event, number: scene.moves - scene.log.length + i + 1 }));
  const everyone = names.join("\n");
  return html`<div class="fk-log" data-part="log">
    <h2>${t("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${t("log.title")}>
      <ol reversed>
        ${repeat(
          lines.reverse(),
          (line) => line.number,
          (line) =>
            guard(
              [
                t,
                everyone,
                JSON.stringify(line.event),
                scene.unnoticed?.includes(line.number),
                scene.reasons?.[line.number],
              ],
              () => entry(line),
            ),
        )}
      </ol>
      ${scene.moves === scene.log.length ? html`<p class="fk-quiet">${t("log.empty")}</p>` : nothing}
    </div>
  </div>`;
}
