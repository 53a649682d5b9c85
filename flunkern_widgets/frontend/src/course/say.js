/** @import { Words } from "./types.js" */

/**
 * @param {string} lang
 * @returns {(words: Words | null | undefined) => string}
 */
export const speaker = (lang) => (words) =>
  typeof words === "string" ? words : `${words?.[lang] ?? words?.en ?? ""}`;

/** @param {number} share */
export const percent = (share) => `${(100 * share).toFixed(2)}%`;
