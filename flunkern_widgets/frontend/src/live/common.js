// What a phone and the projector draw alike.
import { html, nothing } from "lit-html";
import { speaker } from "../course/say.js";
import { noticeText } from "../play/words.js";

/** @import { Translate } from "../ui/texts.js" */
/** @import { Context } from "../course/types.js" */
/** @import { Scene } from "../play/types.js" */
/**
 * @typedef {{ number?: number, name?: string, away?: boolean, bot?: string }} Person
 * @typedef {{ table: number, state: number, game: number, over: boolean, people: Person[], scene: Scene }} AtTable
 */

/**
 * @param {Translate} t
 * @returns {Context}
 */
export const contextFor = (t) => ({ t, say: speaker(t.lang), act() {}, drag() {} });

/**
 * @param {Translate} t
 * @param {Person} person
 */
export const nameOf = (t, { bot, name, number = 0 }) =>
  bot ? t(`bot.${bot}.name`) : name || t("class.student", { n: number });

/**
 * Someone who is away keeps their name, and wears the face of the bot that stands in.
 * @param {Translate} t
 * @param {Person} person
 */
export const seatOf = (t, person) => ({
  name: nameOf(t, person),
  bot: person.bot ?? (person.away ? "mystery" : null),
  number: person.name ? undefined : person.number,
});

/**
 * @param {Translate} t
 * @param {AtTable} table
 * @returns {Scene}
 */
export const sceneAt = (t, { scene, people }) => ({
  ...scene,
  seats: people.map((person) => seatOf(t, person)),
  own_device: true,
});

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/**
 * @param {Translate} t
 * @param {unknown} simulated
 */
export const simulatedBadge = (t, simulated) =>
  simulated ? html`<mark class="fk-simulated">${t("class.simulated")}</mark>` : nothing;

/**
 * @param {Translate} t
 * @param {import("../play/types.js").Notice | null} notice
 */
export function told(t, notice) {
  const says = notice?.values.says;
  return says ? speaker(t.lang)(/** @type {any} */ (says)) : noticeText(t, notice);
}
