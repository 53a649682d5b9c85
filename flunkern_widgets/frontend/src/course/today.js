// The teacher's home, but for the classes: today's lesson, its link for homework, and the markbook.
import { html, nothing } from "lit-html";
import { onSite, pageAddress } from "../transport/root.js";
import { browserStore } from "../transport/store.js";
import { art } from "../ui/art.js";
import { field, select } from "../ui/controls.js";
import { copyable } from "../ui/copyable.js";

/** @import { ListedLesson } from "../screens/lesson.js" */
/** @import { Translate } from "../ui/texts.js" */

const SEED = /^-?\d{1,20}$/;

/** The class's number, which the course page keeps too. */
export const classSeed = () => `${browserStore.get("class")}`.match(SEED)?.[0] ?? "1";

/** @param {ListedLesson[]} lessons */
export const todays = (lessons) =>
  lessons.find(({ number }) => `${number}` === browserStore.get("today")) ?? lessons[0];

/**
 * @param {Translate} t
 * @param {ListedLesson[]} lessons
 * @param {() => void} redraw
 */
export function lessonChoice(t, lessons, redraw) {
  /** @type {[string, string][]} */
  const options = lessons.map(({ number, title }) => [`${number}`, `${number}. ${t.say(title)}`]);
  /** @param {string} number */
  const choose = (number) => {
    browserStore.set("today", number);
    redraw();
  };
  return select("lesson", t("today.title"), options, `${todays(lessons).number}`, choose);
}

/** Where students can open a lesson at home. The app is not such a place. */
function siteAddress() {
  if (onSite()) return new URL(pageAddress("lessons"), location.href).href;
  const typed = (browserStore.get("site") ?? "").trim();
  try {
    const { origin, pathname, protocol } = new URL(/^\w+:\/\//.test(typed) ? typed : `https://${typed}`);
    const root = pathname.replace(/\/(index\.html|(lessons|teach)(\/.*)?)?$/, "");
    return protocol.startsWith("http") && !/\s/.test(typed) ? `${origin}${root}/lessons/` : null;
  } catch {
    return null;
  }
}

/**
 * @param {Translate} t
 * @param {ListedLesson[]} lessons
 * @param {() => void} redraw
 */
export function today(t, lessons, redraw) {
  const [{ number, about, art: picture }, seed, site] = [todays(lessons), classSeed(), siteAddress()];
  /** @type {(label: string, path: string, query?: string, main?: boolean) => unknown} */
  const link = (label, path, query = "", main = false) =>
    html`<a class="fk-button ${main ? "fk-main" : ""}" href="${pageAddress(`lessons/${number}${path}`)}?seed=${seed}${query}">${label}</a>`;
  /** @type {(key: string, label: string, shown: string, numeric?: boolean) => unknown} */
  const kept = (key, label, shown, numeric) => {
    /** @param {Event} event */
    const keep = (event) => {
      browserStore.set(key, field(event).value.trim());
      redraw();
    };
    return html`<label class="fk-field-label">${label}<input type="text" name=${key} value=${shown} autocomplete="off" autocapitalize="off"
      spellcheck="false" inputmode=${numeric ? "numeric" : "url"} placeholder=${numeric ? "1" : "https://…"} @input=${keep}></label>`;
  };
  const [typedSeed, typedSite] = ["class", "site"].map((key) => browserStore.get(key) ?? "");
  const problem = (/** @type {string} */ key) => html`<p class="fk-notice" role="alert">${t(key)}</p>`;
  return html`<div class="fk-today">
    <section>
      <h2>${art(picture)}${t("today.title")}</h2>
      <div class="fk-today-choice">${lessonChoice(t, lessons, redraw)}${kept("class", t("today.seed"), typedSeed, true)}</div>
      ${typedSeed && !SEED.test(typedSeed) ? problem("today.no_seed") : nothing}
      <p class="fk-quiet">${t.say(about)} ${t("today.seed_about")}</p>
      <div class="fk-actions">
        ${link(t("course.projector"), "", "&projector=1", true)}${link(t("course.guide"), "/guide")}
        ${["a", "b"].map((version) => link(t("kit.worksheet", { version: version.toUpperCase() }), "/worksheet", `&version=${version}`))}
      </div>
    </section>
    <section>
      <h2>${art("carrot")}${t("today.homework")}</h2>
      <p class="fk-quiet">${t(onSite() ? "today.homework_about" : "today.needs_site")}</p>
      ${onSite() ? nothing : kept("site", t("today.site"), typedSite)} ${typedSite && !site ? problem("today.no_site") : nothing}
      ${site ? copyable(t, "homework", t("today.link", { n: number }), `${site}${number}/?lang=${t.lang}&seed=${seed}`) : nothing}
      ${
        onSite()
          ? html`<div class="fk-actions">${[
              ["share", "today.qr"],
              ["scorm", "site.scorm.download"],
            ].map(
              ([action, label]) =>
                html`<button type="button" class="fk-button" data-action=${action} data-lesson=${number} data-seed=${seed}>${t(label)}</button>`,
            )}</div>`
          : nothing
      }
    </section>
    <section>
      <h2>${art("sceptic")}${t("marks.title")}</h2>
      <p class="fk-quiet">${t("today.marks_about")}</p>
      <div class="fk-actions"><a class="fk-button" href=${pageAddress("marks")}>${t("today.marks")}</a></div>
    </section>
  </div>`;
}
