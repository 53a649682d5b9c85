// What a page of the site knows of itself, and what its address asks for.

/**
 * @typedef {object} Settings
 * @property {string} root Relative to the page.
 * @property {string} path The page, relative to the root.
 * @property {string} assets
 * @property {string} runtime
 * @property {number} bytes Of the downloads that Python starts from.
 * @property {number} lessons
 */

/** @returns {Settings} */
export const settings = () => JSON.parse(`${document.getElementById("fk-site")?.textContent}`);

/** @param {string} path From the site's root. */
export const inSite = (path) => new URL(settings().root + path, location.href).href;

/** @param {string} name */
export const siteAsset = (name) => inSite(settings().assets + name);

/** Enough of the query to draw the first screen. Python reads all of it, and words what is wrong with it. */
export function wishes() {
  const asked = [...new URLSearchParams(location.search.toLowerCase())].map((pair) =>
    pair.map((s) => s.trim()),
  );
  /** @type {(name: string, fits: RegExp) => string | undefined} */
  const value = (name, fits) => asked.filter((pair) => pair[0] === name && fits.test(pair[1])).at(-1)?.[1];
  const seed = value("seed", /^-?\d{1,20}$/);
  return {
    lang: value("lang", /./),
    seed: seed && `${BigInt(seed)}`,
    version: value("version", /^[ab]$/) ?? "a",
    game: value("game", /^[a-z0-9]{1,32}$/),
    projector: (value("projector", /^[01]?$/) ?? "0") !== "0",
    lms: value("lms", /^1$/) !== undefined,
    plain: !asked.some(([name]) => /^(players|seed|demo|friends|coach|chapter|example)$/.test(name)),
  };
}
