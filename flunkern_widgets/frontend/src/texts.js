/** @typedef {Record<string, Record<string, string>>} Catalogue Texts by language and key. */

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
    return (text ?? key).replace(/\{(\w+)\}/g, (hole, name) => String(values[name] ?? hole));
  };
  return Object.assign(t, { lang });
}

/** @typedef {ReturnType<typeof translator>} Translate */
