// Language and theme. Both are cookies, so that the server draws the next page right from the start.
import { pageCatalogue, translator } from "../ui/texts.js";

const page = document.documentElement;

/**
 * @param {string} name
 * @param {string} value
 */
function keep(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `flunkern-${name}=${value}; path=${page.dataset.fkApp}; max-age=31536000; samesite=lax`;
}

/** Switches in place: a reload would start a new kernel. */
export function followLanguage() {
  const select = /** @type {HTMLSelectElement} */ (document.getElementById("fk-language"));
  const catalogue = pageCatalogue();
  const address = () => new URL(location.href);
  if (address().searchParams.get("lang") === page.lang) keep("lang", page.lang);
  select.addEventListener("change", () => {
    const t = translator(catalogue, select.value);
    for (const prose of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-prose]"))) {
      prose.hidden = prose.lang !== t.lang;
    }
    for (const element of document.querySelectorAll("[data-text], [data-label]")) {
      const { text, label, ...values } = /** @type {Record<string, string>} */ (
        /** @type {HTMLElement} */ (element).dataset
      );
      if (text) element.textContent = t(text, values);
      if (label) element.setAttribute("aria-label", t(label));
    }
    const name = (
      document.querySelector("h1 [data-prose]:not([hidden])") ?? document.querySelector("nav [aria-current]")
    )?.textContent;
    document.title = document.title.replace(/.*(?= · )/, () => `${name}`);
    page.lang = t.lang;
    keep("lang", t.lang);
    const next = address();
    next.searchParams.set("lang", t.lang);
    history.replaceState(history.state, "", next);
    // A page without a kernel loses nothing by being drawn again.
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
  const chosen = document.body.dataset.theme;
  apply(chosen ? chosen === "dark" : system.matches);
  if (!chosen) system.onchange = () => apply(system.matches);
  toggle.addEventListener("click", () => {
    system.onchange = null;
    apply(page.dataset.fkTheme !== "dark");
    keep("theme", `${page.dataset.fkTheme}`);
  });
}
