// Files between the teacher's disk and the server. They are fetched, so that a refusal can be put in words.
import { html, nothing } from "lit-html";
import { request } from "../../transport/request.js";
import { appRoot } from "../../transport/root.js";
import { browserStore } from "../../transport/store.js";
import { fileButton, toggle } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { separator, separatorControl } from "../../ui/separator.js";
import { told } from "../common.js";

/** @import { Notice } from "../../screens/game.js" */
/** @import { Kind } from "../../screens/live.js" */
/** @import { Teaching } from "../../screens/live_teacher.js" */

/** @type {Record<Kind, string>} */
const SHEETS = {
  ask: "answers",
  draw: "draws",
  duel: "duel",
  tables: "moves",
  lesson: "lessons",
  tutorial: "tutorial",
};

// As in live/backup.py. The server would hang up on more.
const LARGEST_BACKUP = 1_000_000_000;

export class Files {
  /** @type {Notice | null} */
  notice = null;
  busy = false;

  /** @param {import("../../ui/host.js").Host} host */
  constructor(host) {
    this.host = host;
  }

  /**
   * @param {string} meanwhile The key of a text.
   * @param {string} address
   * @param {Blob} [body]
   */
  async transfer(meanwhile, address, body) {
    if (this.busy) return;
    [this.busy, this.notice] = [true, { key: meanwhile, values: {} }];
    this.host.redraw();
    try {
      const response = await request(address, body);
      const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];
      if (name) download(name, await response.blob(), response.headers.get("Content-Type") ?? "");
      this.notice = name ? null : (await response.json()).notice;
    } catch {
      this.notice = { key: "teach.unreachable", values: {} };
    }
    this.busy = false;
    this.host.redraw();
  }

  /**
   * @param {string} action
   * @param {string} label
   * @param {string} path
   */
  link(action, label, path) {
    const address = `${appRoot()}teach/${path}`;
    /** @param {Event} event */
    const save = (event) => {
      event.preventDefault();
      this.transfer("teach.preparing", address);
    };
    return html`<a class="fk-button" data-action=${action} download href=${address} @click=${save}>${label}</a>`;
  }

  status() {
    return html`<p class="fk-file-status" role="status">${told(this.host.t, this.notice)}</p>`;
  }

  /** @param {File} file */
  async restore(file) {
    if (file.size > LARGEST_BACKUP) this.notice = { key: "teach.no_backup", values: {} };
    else
      await this.transfer(
        "teach.restoring",
        `${appRoot()}teach/restore?name=${encodeURIComponent(file.name)}`,
        file,
      );
    // The list of classes comes with the next screen.
    if (this.host.find(".fk-backups")) this.host.send({ type: "enter" });
  }

  /** @param {boolean} any Whether there are classes. */
  backups(any) {
    const { t } = this.host;
    return html`<div class="fk-backups">
      <p>${t("teach.backup_about")}</p>
      <div class="fk-actions">
        ${any ? this.link("back-up", t("teach.back_up"), "backup") : nothing}
        ${fileButton(t("teach.restore"), ".sqlite,.sqlite3,.db", (file) => this.restore(file))}
      </div>
      ${this.status()}
    </div>`;
  }

  /** @param {Teaching} screen */
  exports({ room, activity }) {
    const { host } = this;
    const { t } = host;
    const fixed = browserStore.get("fixed-names") !== null;
    /** @param {boolean} on */
    const fix = (on) => {
      browserStore.set("fixed-names", on ? "1" : null);
      host.redraw();
    };
    const file = activity ? `${SHEETS[activity.kind]}.csv` : "all.zip";
    const query = `lang=${t.lang}&separator=${separator()}&names=${fixed ? "fixed" : "translated"}`;
    return html`${this.link("export", t(activity ? "teach.csv" : "teach.export"), `${room.code}/${file}?${query}`)}
      <details class="fk-csv-format"><summary>${t("teach.format")}</summary>
        ${separatorControl(host)}${t.lang === "en" ? nothing : toggle("fixed_names", t("teach.fixed_names"), fixed, fix)}
      </details>
      ${this.status()}`;
  }
}
