// Language and theme. Both are cookies, so that the server draws the next page right from the start.
import { pageCatalogue, translator } from "../ui/texts.js";

const page = document.documentElement;
const chooser = () => /** @type {HTMLSelectElement} */ (document.getElementById("fk-language"));

/**
 * @param {string} name
 * @param {string} value
 */
function keep(name, value) {
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    document.cookie = `flunkern-${name}=${value}; path=${page.dataset.fkApp}; max-age=31536000; samesite=lax`;
  } catch {
    // In a frame, even trying may be forbidden.
  }
}

/** @param {"lang" | "theme"} name */
export function chosen(name) {
  try {
    return new RegExp(`(?:^|; )flunkern-${name}=([^;]*)`).exec(document.cookie)?.[1];
  } catch {
    return undefined;
  }
}

/**
 * Swaps the page's own texts.
 * @param {import("../ui/texts.js").Catalogue} catalogue
 * @param {string} lang
 */
export function speak(catalogue, lang) {
  const t = translator(catalogue, lang);
  for (const prose of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-prose]"))) {
    prose.hidden = prose.lang !== lang;
  }
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const { text, label, ...values } = /** @type {Record<string, string>} */ (
      /** @type {HTMLElement} */ (element).dataset
    );
    if (text) element.textContent = t(text, values);
    if (label) element.setAttribute("aria-label", t(label));
  }
  const read = (/** @type {string} */ selector) => document.querySelector(selector)?.textContent;
  const key = page.dataset.fkName;
  const name = read("h1 [data-prose]:not([hidden])") ?? (key ? t(key) : read("h1"));
  document.title = document.title.replace(/.*(?= · )/, () => `${name}`);
  page.lang = chooser().value = lang;
}

/** Switches in place: a reload would start Python again. */
export function followLanguage() {
  const catalogue = pageCatalogue();
  const address = () => new URL(location.href);
  if (address().searchParams.get("lang") === page.lang) keep("lang", page.lang);
  chooser().addEventListener("change", () => {
    speak(catalogue, chooser().value);
    keep("lang", page.lang);
    const next = address();
    next.searchParams.set("lang", page.lang);
    history.replaceState(history.state, "", next);
    // A page without a session loses nothing by being drawn again.
    if (document.querySelector("[data-reloads]")) location.reload();
  });
}

export function followTheme() {
  const toggle = /** @type {HTMLElement} */ (document.getElementById("fk-theme"));
  /** @param {boolean} dark */
  const apply = (dark) => {
    page.dataset.fkTheme = document.body.dataset.theme = dark ? "dark" : "light";
    toggle.setAttribute("aria-pressed", `${dark}`);
  };
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { theme } = document.body.dataset;
  apply(theme ? theme === "dark" : system.matches);
  if (!theme) system.onchange = () => apply(system.matches);
  toggle.addEventListener("click", () => {
    system.onchange = null;
    apply(page.dataset.fkTheme !== "dark");
    keep("theme", `${page.dataset.fkTheme}`);
  });
}
