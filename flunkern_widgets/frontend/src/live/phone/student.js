// A student's phone: the way in, and then whatever the teacher has started.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { appRoot } from "../../transport/root.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { nameOf, simulatedBadge, spaced, told } from "../common.js";
import { Playing } from "../playing.js";
import { Answering } from "./answering.js";
import { drawing } from "./drawing.js";
import { duelling } from "./duelling.js";

/** @import { Host } from "../../ui/host.js" */
/** @import { Link } from "../../transport/socket.js" */
/** @import { Identity } from "./identity.js" */
/**
 * @typedef {object} PhoneScreen
 * @property {"code" | "name" | "in" | "over"} stage
 * @property {import("../../play/types.js").Notice | null} notice
 * @property {string} code
 * @property {string} title
 * @property {boolean} simulated
 * @property {boolean} hidden
 * @property {boolean} locked
 * @property {number} max_name
 * @property {import("../common.js").Person} me
 * @property {{ number: number, kind: string, status: string, state?: number } & Record<string, any> | null} activity
 */

/**
 * @param {string} picture
 * @param {string} title
 * @param {unknown} [rest]
 */
const message = (picture, title, rest) =>
  html`<div class="fk-lobby-card" role="status">${art(picture)}<h2 tabindex="-1" data-focus="wait">${title}</h2>${rest}</div>`;

export class Student {
  /** @type {PhoneScreen | null} */
  screen = null;
  /** @type {Playing | null} */
  playing = null;
  /** @type {Answering | null} */
  answering = null;
  /** A remembered class that is gone is no mistake of the student's. */
  quiet = !document.documentElement.dataset.fkCode;

  /**
   * @param {Host} host
   * @param {Link} link
   * @param {Identity} identity
   */
  constructor(host, link, identity) {
    this.host = host;
    this.link = link;
    this.identity = identity;
  }

  /** @param {PhoneScreen | null} screen */
  show(screen) {
    const [before, activity] = [this.screen?.activity, screen?.activity];
    if (screen?.code && screen.code !== this.identity.code) this.identity.keep(screen.code);
    if (screen?.stage === "code" && screen.notice?.key === "class.wrong_code") this.identity.keep("");
    if (screen?.stage === "in") this.quiet = false;
    if (before?.number !== activity?.number || this.screen?.code !== screen?.code) {
      this.playing?.stop();
      this.playing = this.answering = null;
    }
    this.screen = screen;
    if (activity?.kind === "ask") this.answering ??= new Answering(this.host, this.act);
    if (activity?.scene) {
      this.playing ??= new Playing(this.host, this.act);
      this.playing.show(/** @type {any} */ (activity));
    }
  }

  drawn() {
    this.playing?.drawn();
  }

  /** @param {object} intent */
  act = (intent) => {
    const activity = this.screen?.activity;
    return this.host.ask({ ...intent, type: "act", activity: activity?.number, state: activity?.state });
  };

  /** @param {{ code: string, name?: string }} said */
  hello(said) {
    this.quiet = false;
    this.host.send({ type: "hello", token: this.identity.token, ...said });
  }

  /** @param {boolean} anew */
  leave(anew) {
    if (anew) this.identity.renew();
    else this.identity.keep("");
    location.assign(`${appRoot()}join${anew ? `/${this.identity.code}` : ""}`);
  }

  /**
   * @param {"code" | "name"} name
   * @param {string} title
   * @param {string} help
   * @param {(typed: string) => void} submit
   */
  form(name, title, help, submit) {
    const { t } = this.host;
    /** @param {SubmitEvent} event */
    const onSubmit = (event) => {
      event.preventDefault();
      submit(`${new FormData(/** @type {HTMLFormElement} */ (event.target)).get(name)}`);
    };
    const code = name === "code";
    const form = html`<form class="fk-lobby-card" @submit=${onSubmit}>
      ${art(code ? "tomato" : "carrot")}
      <h2 id="fk-entry">${title}</h2>
      <input type="text" name=${name} aria-labelledby="fk-entry" aria-describedby="fk-entry-help" required autocomplete="off"
        autocorrect="off" spellcheck="false" enterkeyhint="go" data-focus="first" autocapitalize=${code ? "characters" : "words"}
        maxlength=${code ? 20 : (this.screen?.max_name ?? 0)} placeholder=${code ? "··· ···" : ""}>
      <p class="fk-notice" role="alert">${this.quiet ? nothing : told(t, this.screen?.notice ?? null)}</p>
      <button class="fk-button fk-main" data-action="join">${t(code ? "join.next" : "join.enter")}</button>
      <p class="fk-quiet" id="fk-entry-help">${help} <a href="${appRoot()}privacy">${t("join.privacy")}</a></p>
    </form>`;
    return keyed(name, form);
  }

  /** @param {PhoneScreen} screen */
  inClass({ activity, me, notice }) {
    const { t } = this.host;
    if (!activity) {
      const exits = html`<p>${t("join.wait")}</p>
        <details><summary>${t("join.not_you")}</summary>
          ${button("another", t("join.another"), () => this.leave(false))}${button("anew", t("join.anew"), () => this.leave(true))}
        </details>`;
      return message("pepper", t("join.welcome", { name: nameOf(t, me) }), exits);
    }
    const { kind, status, question, over } = activity;
    if (status !== "running" && !question?.solution && !(over && status === "ended")) {
      return message(
        "sceptic",
        t(status === "paused" ? "join.paused" : "join.ended"),
        html`<p>${t("join.look_up")}</p>`,
      );
    }
    const said = told(t, notice);
    if (this.playing) return this.playing.view(said, status === "running");
    if (this.answering) return this.answering.view(/** @type {any} */ (activity), said);
    if (activity.state === undefined) return message("pepper", t("join.wait"));
    return html`${(kind === "draw" ? drawing : duelling)(t, /** @type {any} */ (activity), this.act)}
      <p class="fk-notice" role="alert">${said}</p>`;
  }

  content() {
    const { screen } = this;
    const { t } = this.host;
    if (!screen) return message("tomato", t("join.connecting"));
    switch (screen.stage) {
      case "code":
        return this.form("code", t("join.code"), t("join.code_help"), (code) => this.hello({ code }));
      case "name":
        return this.form(
          "name",
          t("join.name"),
          t(screen.locked ? "class.locked" : "join.name_help"),
          (name) => this.hello({ code: screen.code, name }),
        );
      case "over":
        return message(
          "potato",
          t("join.over"),
          button("another", t("join.another"), () => this.leave(false)),
        );
      default:
        return this.inClass(screen);
    }
  }

  view() {
    const { screen, link } = this;
    const { t } = this.host;
    const { me, activity } = screen ?? {};
    const alias = me && screen?.hidden ? ` (${nameOf(t, { number: me.number })})` : "";
    const where = activity?.scene
      ? t("class.table", { n: activity.table + 1 })
      : screen?.title || spaced(screen?.code ?? "");
    return html`<div class="fk-student" data-stage=${screen?.stage ?? nothing} data-activity=${activity?.kind ?? nothing}
      data-state=${activity?.state ?? nothing}>
      <p class="fk-notice fk-offline" role="alert">${link.trouble ? t(link.trouble) : nothing}</p>
      ${screen?.code ? html`<p class="fk-whoami"><b>${me ? html`<bdi>${nameOf(t, me)}</bdi>${alias}` : nothing}</b>${simulatedBadge(t, screen.simulated)}<bdi>${where}</bdi></p>` : nothing}
      ${this.content()}
    </div>`;
  }
}
