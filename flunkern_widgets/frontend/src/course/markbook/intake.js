// Where hand-ins go in, and what became of each file.
import { html, nothing } from "lit-html";
import { onSite } from "../../transport/root.js";
import { art } from "../../ui/art.js";
import { button, field } from "../../ui/controls.js";
import { chosen } from "./files.js";

/** @import { MarksScreen } from "../../screens/marks.js" */
/** @import { Markbook } from "./markbook.js" */

/**
 * @param {Markbook} book
 * @param {string} label
 * @param {{ folder?: boolean, main?: boolean }} [options]
 */
export function picker(book, label, { folder = false, main = false } = {}) {
  /** @param {Event} event */
  const take = (event) => {
    const input = field(event);
    book.add(chosen(input.files ?? []));
    input.value = "";
  };
  return html`<label class="fk-button fk-upload ${main ? "fk-main" : ""}">${label}
    <input type="file" class="fk-unseen" name=${folder ? "folder" : "files"} multiple ?webkitdirectory=${folder} @change=${take}></label>`;
}

/** @param {Markbook} book */
export function emptyBook(book) {
  const { t } = book.host;
  return html`<div class="fk-drop">
    ${art("sceptic")}<h2>${t("marks.drop")}</h2><p>${t("marks.drop_about")}</p>
    <div class="fk-actions">${picker(book, t("marks.files"), { main: true })}${picker(book, t("marks.folder"), { folder: true })}</div>
    <p class="fk-quiet">${t(onSite() ? "marks.private" : "marks.private_app")}</p>
    <p class="fk-quiet">${t("marks.limits", book.screen.limits)}</p>
  </div>`;
}

/**
 * @param {Markbook} book
 * @param {MarksScreen["reading"]} reading
 */
export function progress({ host, sent }, reading) {
  const { t } = host;
  const marking = reading && !reading.wanted.length;
  const said = marking
    ? t("marks.marking", { done: reading.done, total: reading.total })
    : t("marks.opening");
  return html`<div class="fk-drop" role="status">
    ${art("sceptic")}<h2>${said}</h2><progress aria-label=${said} value=${marking ? reading.done / reading.total : sent}></progress>
    ${reading ? button("stop", t("marks.stop"), () => host.send({ type: "stop" })) : nothing}
  </div>`;
}

/**
 * @param {import("../../ui/texts.js").Translate} t
 * @param {MarksScreen} screen
 */
export function fileList(t, { files, limits }) {
  const weight = (/** @type {typeof files[0]} */ file) =>
    Number(needsALook(file)) + Math.sign(file.notes.length);
  const noted = [...files].sort((a, b) => weight(b) - weight(a));
  return html`<ul class="fk-file-list">${noted.map(
    ({ path, student, notes }) => html`<li ?data-noted=${needsALook({ notes })}>
      <b><bdi>${student ?? t("marks.not_marked")}</bdi></b><small><bdi>${path}</bdi></small>
      ${notes.map(({ key, values }) => html`<p>${t(key, { ...limits, .../** @type {any} */ (values) })}</p>`)}
    </li>`,
  )}</ul>`;
}

/** @param {Pick<MarksScreen["files"][0], "notes">} file That a student handed in twice is listed, and no trouble. */
export const needsALook = ({ notes }) => notes.some(({ key }) => key !== "marks.note.again");
