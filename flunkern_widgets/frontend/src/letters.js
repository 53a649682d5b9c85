/**
 * A name's letters, with each accent or joined emoji in one piece where the browser can tell.
 * @param {string} name
 */
export const letters = (name) =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment) : [...name];
