// What the page itself has to say, above whatever it shows.
import { pageCatalogue, translator } from "../ui/texts.js";

/**
 * @param {string} tag
 * @param {string} key
 * @param {Record<string, string>} values
 */
function worded(tag, key, values = {}) {
  const element = document.createElement(tag);
  element.textContent = translator(pageCatalogue(), document.documentElement.lang)(key, values);
  // With these, it follows a change of language.
  Object.assign(element.dataset, { text: key, ...values });
  return element;
}

/**
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
export function tell(key, values) {
  if (!values) untell(key);
  const notice = Object.assign(document.createElement("p"), { className: "fk-notice" });
  notice.dataset.about = key;
  notice.append(worded("span", key, values));
  document.getElementById("fk-site-notices")?.append(notice);
  return notice;
}

/** @param {string} key */
export const untell = (key) => document.querySelector(`[data-about="${key}"]`)?.remove();

/**
 * Resolves when the way on is taken.
 * @param {string} key
 * @param {string} way The key of the button's text.
 */
export function offer(key, way = "trouble.retry") {
  const [notice, button] = [tell(key), worded("button", way)];
  button.className = "fk-button fk-main";
  button.dataset.action = "retry";
  notice.append(button);
  // Not from someone who is typing: their Enter would press it.
  if (!document.activeElement?.matches("input")) button.focus();
  return new Promise((resolve) => button.addEventListener("click", resolve)).then(() => notice.remove());
}

/** @param {number | null} share Null once there is nothing to wait for. */
export function showProgress(share) {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("fk-progress"));
  bar.hidden = share === null;
  bar.value = share ?? 0;
}
