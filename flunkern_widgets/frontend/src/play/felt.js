// The table top: seats in a ring, the two piles, the claim and the direction.
import { html, nothing } from "lit-html";
import { art } from "../ui/art.js";
import { fan } from "../ui/cards.js";
import { letters } from "../ui/letters.js";
import { bubble, pile } from "../ui/pile.js";
import { says, you } from "./words.js";

/** @import { Translate } from "../ui/texts.js" */
/** @import { Scene, Sitter } from "../screens/game.js" */

const LOOP = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;

/**
 * @param {Sitter} seat
 * @param {string} name
 * @param {number} place
 */
export function avatar(seat, name, place) {
  if (seat.bot) return html`<span class="fk-avatar" aria-hidden="true">${art(seat.bot)}</span>`;
  const initial = seat.number ?? (seat.name ? letters(name)[0] : place + 1);
  return html`<span class="fk-avatar fk-person" style="--place:${place}" aria-hidden="true">${initial}</span>`;
}

/**
 * A point on the ring, as CSS variables.
 * @param {number} share Of the way round, clockwise from the bottom.
 * @param {number} seats With three or six, the ring is squarer, which keeps the seats off the piles.
 */
function onRing(share, seats) {
  const [sin, cos] = [Math.sin(2 * Math.PI * share), Math.cos(2 * Math.PI * share)];
  const heading = Math.atan2(-sin, -2.2 * cos);
  const within = (/** @type {number} */ at) => Math.max(-1, Math.min(1, at)).toFixed(3);
  return `--x:${within(-sin * (seats % 3 ? 1 : 1.15))};--y:${within(cos * (seats === 3 ? 1.7 : 1))};--heading:${heading.toFixed(3)}rad`;
}

/**
 * @param {Translate} t
 * @param {Scene} scene
 * @param {import("./words.js").Names} names
 * @param {unknown} overlay Covers the table while a card is revealed, and at the end.
 */
export function felt(t, scene, names, overlay) {
  const count = scene.seats.length;
  const bottom = you(scene) ?? 0;
  const ring = scene.seats.map((_, i) => (bottom + i) % count);
  const last = scene.log.at(-1);
  const speaker =
    last?.type === "play" && (last.named || !last.face_up) ? says(t, names, last.seat) : undefined;
  /**
   * @param {number} place
   * @param {number} i
   */
  const seat = (place, i) => {
    const moving = place === scene.turn && !scene.result;
    const size = scene.hand_sizes[place];
    return html`<li class="fk-seat" style=${onRing(i / count, count)} data-seat=${place} aria-current=${moving}>
      ${avatar(scene.seats[place], names[place], place)}
      <span class="fk-name"><bdi>${names[place]}</bdi></span>
      <span class="fk-holding">${fan(size)}<b aria-hidden="true">${size}</b>${place === you(scene) && place !== names.you ? html`<small>${t("board.you")}</small>` : nothing}</span>
      <span class="fk-unseen">${t("count.cards", { n: size })}${moving ? `, ${t("board.to_move")}` : ""}</span>
    </li>`;
  };
  const arrows = count === 2 ? [0.25, 0.75] : ring.map((_, i) => (i + 0.5) / count);
  return html`<div class="fk-felt" data-direction=${scene.direction} data-seats=${count}>
    <div class="fk-top" ?inert=${Boolean(overlay)}>
      ${arrows.map((share) => html`<span class="fk-arrow" style=${onRing(share, count)}></span>`)}
      <ul class="fk-seats" aria-label=${t("board.seats")} data-part="seats">${ring.map(seat)}</ul>
      <div class="fk-middle">
        ${pile(t, "draw", scene.draw_size)}${pile(t, "discard", scene.discard_size, scene.top)}
        ${bubble(t, scene.claim, speaker)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${LOOP}${t(scene.direction === 1 ? "board.clockwise" : "board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${scene.reshuffled ? "fk-alarm" : ""}" data-part="reshuffled">
        ${t(scene.reshuffled ? "board.reshuffled" : "board.not_reshuffled")}
      </p>
    </div>
    ${overlay}
  </div>`;
}
