import { letters } from "../ui/letters.js";

const LONGEST = 11;

/**
 * A name within a sentence that has to stay on one line.
 * @param {string} name
 */
export function brief(name) {
  const all = letters(name);
  return all.length > LONGEST ? `${all.slice(0, LONGEST - 1).join("")}…` : name;
}
