/** @typedef {Record<string, Record<string, string>>} Catalogue Texts by language and key. */
/** @typedef {Record<string, string> | string} Words One text by language, or the same for all. */

/** @param {string} value A name that runs right to left would pull the words beside it along. */
const isolated = (value) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(value) ? `\u2068${value}\u2069` : value;

/**
 * The first wish that the catalogue can meet, else English.
 * @param {Catalogue} catalogue
 * @param {(string | null | undefined)[]} wishes
 */
export function bestLanguage(catalogue, wishes) {
  const tags = wishes.flatMap((wish) => (wish ? [wish.toLowerCase(), wish.toLowerCase().split("-")[0]] : []));
  return tags.find((tag) => Object.hasOwn(catalogue, tag)) ?? "en";
}

/**
 * `t(key)` is a text of the catalogue, and `t.say(words)` one that a screen brought along.
 * @param {Catalogue} catalogue
 * @param {string} lang
 */
export function translator(catalogue, lang) {
  const texts = catalogue[lang];
  const plurals = new Intl.PluralRules(lang);
  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values] `n` chooses the plural form.
   * @returns {string}
   */
  const t = (key, values = {}) => {
    const text = texts[key] ?? texts[`${key}.${plurals.select(Number(values.n))}`] ?? texts[`${key}.other`];
    if (text === undefined) console.error(`Flunkern has no text "${key}"`);
    return (text ?? key).replace(/\{(\w+)\}/g, (hole, name) => isolated(String(values[name] ?? hole)));
  };
  /** @param {Words | null | undefined} words */
  const say = (words) => (typeof words === "string" ? words : `${words?.[lang] ?? words?.en ?? ""}`);
  return Object.assign(t, { lang, say });
}

/** The texts that came with the page. */
export const pageCatalogue = () =>
  /** @type {Catalogue} */ (JSON.parse(document.getElementById("fk-texts")?.textContent ?? ""));

/** @typedef {ReturnType<typeof translator>} Translate */
