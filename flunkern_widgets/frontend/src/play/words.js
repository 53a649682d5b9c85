// The game in sentences, for the log, the prompt and the screen reader.
import { explain } from "../ui/reveal.js";

/** @import { Translate } from "../ui/texts.js" */
/** @import { AccusationEvent, GameEvent, Scene, Sitter } from "../screens/game.js" */
/** @import { Notice } from "../screens/game.js" */

/**
 * @param {Translate} t
 * @param {Sitter[]} seats
 */
export function seatNames(t, seats) {
  const names = seats.map(
    ({ name, bot }, place) => name || t(bot ? `bot.${bot}.name` : "board.player", { n: place + 1 }),
  );
  return names.map((name, place) => {
    const namesakes = names.slice(0, place).filter((earlier) => earlier === name).length;
    return namesakes ? `${name} ${namesakes + 1}` : name;
  });
}

/**
 * The one person at this screen, if there is just one.
 * @param {Scene} scene
 */
export const you = (scene) =>
  scene.own_device || scene.seats.filter((seat) => !seat.bot).length === 1 ? scene.viewer : null;

/**
 * @param {Translate} t
 * @param {AccusationEvent} event
 * @param {string[]} names
 */
export const verdict = (t, event, names) =>
  explain(t, event, { accused: names[event.accused], accuser: names[event.seat] });

/**
 * @param {Translate} t
 * @param {GameEvent} event
 * @param {string[]} names
 * @param {boolean} ended Whether the draw pile ran out for good with this event.
 */
export function tell(t, event, names, ended) {
  const name = names[event.seat];
  if (event.type === "concession") return t("log.concede", { name });
  if (event.type === "accusation") {
    const pile = event.ran_out ? ` ${t(ended ? "log.ran_out" : "log.reshuffle")}` : "";
    return `${t("log.accuse", { name })} ${verdict(t, event, names)}${pile}`;
  }
  const claim = t(`a.${event.claim}`);
  if (!event.face_up) return t(event.named ? "log.open" : "log.follow", { name, claim });
  const opened = event.named && event.card !== "choice" ? ` ${t("log.named", { claim })}` : "";
  return t(`log.${event.card}`, { name, claim }) + opened;
}

/**
 * @param {Translate} t
 * @param {Scene} scene
 * @param {string[]} names
 * @returns {[string, string]} A heading, and what to do or what happened.
 */
export function prompt(t, scene, names) {
  if (scene.result) {
    const { winners, reason } = scene.result;
    const list = new Intl.ListFormat(t.lang).format(winners.map((seat) => names[seat]));
    const alone = winners[0] === you(scene) ? "end.you_win" : "end.winner";
    return [t(winners.length > 1 ? "end.winners" : alone, { names: list }), t(`end.${reason}`)];
  }
  const name = names[scene.turn];
  if (!scene.legal_moves.length) return [t("board.their_turn", { name }), latest(t, scene, names)];
  const heading = t(you(scene) === null ? "board.named_turn" : "board.your_turn", { name });
  if (!scene.claim) return [heading, t("board.open")];
  const answer = scene.legal_moves.includes("concede") ? "board.last_card" : "board.follow_or_accuse";
  const values = { claim: t(`a.${scene.claim}`), name: names[scene.previous] };
  return [heading, t(scene.accusable ? answer : "board.follow", values)];
}

/**
 * @param {Translate} t
 * @param {Scene} scene
 * @param {string[]} names
 */
export function latest(t, scene, names) {
  const event = scene.log.at(-1);
  return event ? tell(t, event, names, scene.draw_size === 0) : "";
}

/**
 * @param {Translate} t
 * @param {Notice | null} notice
 * @param {string[]} [names]
 */
export function noticeText(t, notice, names = []) {
  if (!notice) return "";
  const { seat, why } = notice.values;
  return t(notice.key, { ...notice.values, name: names[Number(seat)] ?? "", why: why ? t(`${why}`) : "" });
}
