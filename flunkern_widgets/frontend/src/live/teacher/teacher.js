// The teacher's page: the classes, and of one class its activity and its roster.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Client } from "../../transport/client.js";
import { request } from "../../transport/request.js";
import { appRoot } from "../../transport/root.js";
import { overSocket } from "../../transport/socket.js";
import { browserStore, tabStore } from "../../transport/store.js";
import { button } from "../../ui/controls.js";
import { askUser } from "../../ui/dialog.js";
import { simulatedBadge, told } from "../common.js";
import { Asking } from "./asking.js";
import { Classes } from "./classes.js";
import { Files } from "./files.js";
import { invitation } from "./invitation.js";
import { Lobby, TITLES } from "./lobby.js";
import { drawStage, duelStage } from "./pooling.js";
import { Roster } from "./roster.js";
import { Tables } from "./tables.js";
import { Watching } from "./watching.js";

/** @import { Kind } from "../../screens/live.js" */
/** @import { OnProjector, ShownRoom, TeacherScreen } from "../../screens/live_teacher.js" */

/** A projector's own window, which only follows. */
const projector = "fkSecondScreen" in document.documentElement.dataset;

export function teacherClient() {
  /** @type {string | null} This tab's class. A second tab may have turned to another since. */
  let code = null;
  /** @type {import("../../transport/client.js").Memory} */
  const memory = {
    load: () => ({ code: code ?? browserStore.get("classroom"), projector }),
    save(snapshot) {
      code = snapshot.code;
    },
  };
  return new Client(overSocket("teach/socket"), { memory, outbox: { store: tabStore, key: "teach.outbox" } });
}

export class Teacher {
  /** @type {TeacherScreen | null} Null until the server has answered. */
  screen = null;
  /** @type {Asking | null} */
  asking = null;
  /** @type {Tables | null} */
  tables = null;
  /** @type {Watching | null} */
  watching = null;

  /**
   * @param {import("../../ui/host.js").Host} host
   * @param {(file: string) => void} [replay] Only where there is a kernel for it.
   */
  constructor(host, replay) {
    this.host = host;
    this.replay = replay;
    this.classes = new Classes(this);
    this.files = new Files(host);
    this.lobby = new Lobby(this);
    this.roster = new Roster(this);
  }

  /** The screen, while it is that of one class. */
  get teaching() {
    return this.screen?.room ? this.screen : null;
  }

  get room() {
    return this.teaching?.room;
  }

  get activity() {
    return this.teaching?.activity;
  }

  get students() {
    return this.teaching?.students ?? [];
  }

  /** @type {Client["send"]} */
  send = (intent, options) => this.host.send({ ...intent, activity: this.activity?.number }, options);

  opening = () => this.view();

  #serverMissing = false;

  /** In a notebook, the server around it may have no classes. Trying again would never help. */
  async checkServer() {
    const texts = await request(`${appRoot()}teach/texts`)
      .then((response) => response.json())
      .catch(() => null);
    if (texts?.en || this.screen) return;
    this.host.client.close();
    this.#serverMissing = true;
    this.host.redraw();
  }

  /**
   * @param {Kind} kind
   * @param {object} [settings]
   */
  start = (kind, settings) =>
    this.send({ ...settings, type: "start", kind, after: this.teaching?.activities.length });

  /** @param {TeacherScreen} screen */
  show(screen) {
    const before = { room: this.room, activity: this.activity };
    this.screen = screen;
    const { room, activity } = this;
    if (!projector && (room?.code !== before.room?.code || room?.open !== before.room?.open)) {
      browserStore.set("classroom", room?.open ? room.code : "");
      // Other tabs hear of it by themselves. A lesson in this one has to as well.
      dispatchEvent(new Event("storage"));
    }
    if (room?.code !== before.room?.code || activity?.number !== before.activity?.number) {
      this.stop();
      this.files.notice = null;
      this.lobby.chosen = this.asking = this.tables = this.watching = null;
    }
    if (activity?.kind === "lesson" || activity?.kind === "tutorial") {
      this.watching ??= new Watching(this, activity);
      this.watching.activity = activity;
    }
    if (activity?.kind === "ask") {
      this.asking ??= new Asking(this, activity);
      this.asking.activity = activity;
    }
    if (activity?.kind === "tables") {
      this.tables ??= new Tables(this, activity);
      this.tables.show(activity);
    }
  }

  drawn() {
    this.tables?.playing.drawn();
    this.watching?.drawn();
  }

  stop() {
    this.tables?.playing.stop();
  }

  /** @param {OnProjector} activity */
  controls({ status }) {
    const { t } = this.host;
    const set = (/** @type {string} */ status) => () => this.send({ type: "status", status });
    const paused = status === "paused";
    // A lesson is never over for good: it may go on next week.
    if (this.watching && status !== "ended") {
      return html`${this.watching.activity.slide ? this.watching.controls() : nothing}
        ${button("pause", t(paused ? "tools.resume" : "pace.pause"), set(paused ? "running" : "paused"), { main: paused })}
        ${this.watching.activity.slide ? nothing : this.toLobby()}`;
    }
    return html`
      ${
        status === "ended"
          ? html`<span class="fk-ended">${t("teach.ended")}</span>`
          : html`${button("pause", t(paused ? "tools.resume" : "tools.pause"), set(paused ? "running" : "paused"), { main: paused })}
            ${this.ending ? button("really-end", t("teach.really_end"), set("ended"), { main: true, focus: "grab" }) : button("end", t("teach.end"), this.end)}`
      }
      ${this.toLobby()}`;
  }

  toLobby() {
    const { host } = this;
    const { t } = host;
    const turn = async () => {
      const working =
        this.watching && this.activity?.status === "running" && this.students.some(({ away }) => !away);
      const asking = {
        title: t("pace.leave"),
        text: t("pace.leave_about"),
        choices: { leave: t("pace.set_aside") },
      };
      if (!working || (await askUser(host, asking))) this.send({ type: "turn_to", number: null });
    };
    return button("lobby", t("teach.activities"), turn, { focus: "wait" });
  }

  /** @type {number | undefined} The activity whose end waits for a second press. */
  #endAsked;

  get ending() {
    return this.#endAsked === this.activity?.number;
  }

  /** Games and duels in progress cannot be taken up again, so ending them takes two presses. */
  end = () => {
    const { activity } = this;
    const playing =
      (activity?.kind === "tables" && activity.tables.some((table) => table.turn !== null)) ||
      (activity?.kind === "duel" && activity.waiting.length > 0);
    if (!playing) return void this.send({ type: "status", status: "ended" });
    this.#endAsked = activity?.number;
    this.host.redraw();
    setTimeout(() => {
      this.#endAsked = undefined;
      this.host.redraw();
    }, 5000);
  };

  /**
   * @param {ShownRoom} room
   * @param {unknown} extra
   */
  head(room, extra) {
    const { t } = this.host;
    const { activity } = this;
    return html`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${activity ? (activity.kind === "lesson" ? t.say(activity.title) : t(TITLES[activity.kind])) : html`<bdi>${room.title || t("teach.untitled")}</bdi>`}
        ${simulatedBadge(t, room.simulated)}</h2>
      <div class="fk-actions">
        ${activity ? this.controls(activity) : button("classes", t("teach.classes"), () => this.send({ type: "enter" }))}${extra}
      </div>
    </div>`;
  }

  /** @param {OnProjector} activity */
  activityStage(activity) {
    switch (activity.kind) {
      case "ask":
        return this.asking?.view();
      case "draw":
        return drawStage(this, activity);
      case "duel":
        return duelStage(this, activity);
      case "tables":
        return this.tables?.view();
      default:
        return this.watching?.view();
    }
  }

  /** @param {import("../../screens/live_teacher.js").Teaching} screen */
  side(screen) {
    const { room, activity } = screen;
    if (this.watching?.activity.overview) return this.watching.side(screen);
    const invited =
      activity && room.open && (!this.watching || this.watching.activity.slide?.type === "progress");
    return html`${invited ? invitation(this, room, false) : nothing}${this.watching ? nothing : this.roster.view(screen)}`;
  }

  /** @param {unknown} [extra] A button beside the others. */
  view(extra = nothing) {
    const { t } = this.host;
    const { screen } = this;
    if (this.#serverMissing) return html`<p class="fk-notice" role="alert">${t("teach.needs_app")}</p>`;
    const trouble = this.host.client.trouble ? t(this.host.client.trouble) : told(t, screen?.notice ?? null);
    const alert = html`<p class="fk-notice fk-offline" role="alert">${trouble}</p>`;
    if (projector && !screen?.room) return html`${alert}<p class="fk-notice">${t("pace.second_waits")}</p>`;
    if (!screen?.room) {
      return html`<div class="fk-teach fk-no-class">${alert}${screen ? this.classes.view(screen, extra) : html`<p role="status">${t("teach.connecting")}</p>${extra}`}</div>`;
    }
    const { room, activity } = screen;
    const reopen = button("reopen", t("teach.reopen"), () => this.send({ type: "open", on: true }), {
      main: true,
    });
    return html`<div class="fk-teach" data-code=${room.code} data-activity=${activity?.kind ?? "lobby"} data-status=${activity?.status ?? nothing}
      ?data-paced=${!!this.watching} ?data-slide=${!!this.watching?.activity.slide}>
      ${alert}${this.head(room, extra)}
      <div class="fk-teach-stage">
        ${room.open ? nothing : html`<p class="fk-notice fk-closed-class">${t("teach.closed")} ${reopen}</p>`}
        ${keyed(activity?.number, activity ? this.activityStage(activity) : this.lobby.view(screen))}
      </div>
      <div class="fk-teach-side">${this.side(screen)}</div>
    </div>`;
  }
}
