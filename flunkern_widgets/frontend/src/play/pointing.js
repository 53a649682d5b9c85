// Points at parts of the table, for the tutorial and for hints.
import { readMove } from "../ui/cards.js";

/** @import { Host } from "../ui/host.js" */

/**
 * @param {Host} host
 * @param {string | null} part
 * @param {string | null} move Its next control is pointed at in place of the part.
 */
export function point(host, part, move) {
  const control =
    move && (host.find(`[data-move="${move}"]`) ?? host.find(`[data-card="${readMove(move).card}"]`));
  const target = control || (part && host.find(`[data-part="${part}"]`));
  for (const old of host.root.querySelectorAll("[data-pointed]"))
    if (old !== target) old.removeAttribute("data-pointed");
  if (target) target.toggleAttribute("data-pointed", true);
}
