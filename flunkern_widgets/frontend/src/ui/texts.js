/** @typedef {Record<string, Record<string, string>>} Catalogue Texts by language and key. */
/** @typedef {Record<string, string> | string} Words One text by language, or the same for all. */

/** Unicode's blocks for right-to-left scripts, and its controls of direction. */
const TURNS_TEXT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202a-\u202e\u2066-\u2069]/u;
const [ISOLATE, END] = ["\u2068", "\u2069"];

/**
 * A name that runs right to left would pull the words and numbers beside it along. `t` and `t.list` prevent
 * that; call this, or use `<bdi>`, where a name is joined to something in another way.
 * @param {string} value
 */
export function isolated(value) {
  if (!TURNS_TEXT.test(value)) return value;
  // The value's own isolates must neither end ours nor stay open.
  let open = 0;
  const balanced = value.replace(/[\u2066-\u2069]/g, (mark) => {
    if (mark === END && !open) return "";
    open += mark === END ? -1 : 1;
    return mark;
  });
  return ISOLATE + balanced + END.repeat(open + 1);
}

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
  /** @param {string[]} names "Ada, Ben and Cy". */
  const list = (names) => new Intl.ListFormat(lang).format(names.map(isolated));
  return Object.assign(t, { lang, say, list });
}

/**
 * In the order of the browser's region, whatever the page's language: English alone would mean American.
 * It is all figures, so that no month is named in another language.
 * @param {Date} when
 * @param {{ time?: boolean }} [options]
 */
export const regionalDate = (when, { time } = {}) =>
  when.toLocaleString(undefined, {
    calendar: "gregory",
    numberingSystem: "latn",
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
    ...(time && { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }),
  });

/** The texts that came with the page. */
export const pageCatalogue = () =>
  /** @type {Catalogue} */ (JSON.parse(document.getElementById("fk-texts")?.textContent ?? ""));

/** @typedef {ReturnType<typeof translator>} Translate */
