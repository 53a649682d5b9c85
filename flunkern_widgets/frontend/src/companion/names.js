const LONGEST = 11;

/**
 * A name within a sentence that has to stay on one line.
 * @param {string} name
 */
export function brief(name) {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join("")}…` : name;
}
