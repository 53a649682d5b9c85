/**
 * A name's letters, with each accent or joined emoji in one piece where the browser can tell.
 * @param {string} name
 */
export const letters = (name) =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment) : [...name];

/**
 * Half an emoji, as a cut leaves it, is no text that Python can take. Older browsers have no `toWellFormed`.
 * @param {string} text
 */
export const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");
