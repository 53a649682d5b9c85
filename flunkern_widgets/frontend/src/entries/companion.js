// The phone beside the real cards: four tabs under the thumb.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Evening } from "../companion/evening.js";
import { Follow } from "../companion/follow.js";
import { Keeper } from "../companion/keeper.js";
import { Pad } from "../companion/pad.js";
import { Referee } from "../companion/referee.js";
import { avatar } from "../play/felt.js";
import { noticeText } from "../play/words.js";
import { recall, remember } from "../transport/store.js";
import { art } from "../ui/art.js";
import { Awake } from "../ui/awake.js";
import { button } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { widget } from "../ui/host.js";

/** @import { CompanionScreen, Desk } from "../companion/types.js" */

const TABS = {
  referee: ["companion.referee", "sceptic"],
  pad: ["companion.pad", "carrot"],
  follow: ["companion.follow", "back"],
  evening: ["companion.evening", "tomato"],
};

/** Two people cannot lay their cards faster than this, but one thumb can bounce. */
const BOUNCE_MS = 220;
const REPEATABLE = "[data-card], [data-count] button";
const LEAVING = ["beforeunload", "visibilitychange"];

export default widget((host) => {
  const keeper = new Keeper(host);
  const awake = new Awake();
  /** @type {Desk} */
  const desk = {
    host,
    keeper,
    screen: /** @type {CompanionScreen} */ ({}),
    name: (person) => desk.screen.names[person] || host.t("board.player", { n: person + 1 }),
    badge: (person) =>
      html`${avatar({ name: desk.screen.names[person], bot: null }, desk.name(person), person)}<bdi>${desk.name(person)}</bdi>`,
    open(name) {
      tab = /** @type {keyof typeof TABS} */ (name);
      tabs.follow.sheet = null;
      remember("companion-tab", name);
      if (desk.screen.notice) host.send({ type: "dismiss" });
      host.redraw();
      if (host.inApp) scrollTo(0, 0);
    },
  };
  const tabs = {
    referee: new Referee(desk),
    pad: new Pad(desk),
    follow: new Follow(desk),
    evening: new Evening(desk, awake),
  };
  const last = recall("companion-tab") ?? "";
  let tab = /** @type {keyof typeof TABS} */ (Object.hasOwn(TABS, last) ? last : "referee");
  let lang = host.t.lang;

  const handIn = () => host.find("input:focus")?.blur();
  let [tapped, tappedAt] = [/** @type {Element | null} */ (null), 0];
  /** @param {MouseEvent} event */
  const onTap = (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    // Safari leaves the focus in a field when a button is tapped, and what was typed would not be handed in.
    handIn();
    const bounced = event.detail && button === tapped && event.timeStamp - tappedAt < BOUNCE_MS;
    if (bounced && !button.matches(REPEATABLE)) event.stopPropagation();
    else [tapped, tappedAt] = [button, event.timeStamp];
  };
  host.root.addEventListener("click", onTap, { capture: true });
  for (const type of LEAVING) addEventListener(type, handIn);

  const troubles = () => {
    const { t } = host;
    const { damage, damaged, failing } = keeper;
    const save = () => download("flunkern-evening-damaged.txt", damaged ?? "", "text/plain");
    return html`${failing ? html`<p class="fk-notice" role="alert">${t("evening.not_kept")}</p>` : nothing}
      ${
        damaged !== null && (damage || tab === "evening")
          ? html`<div class="fk-notice" role="alert">
            <p>${t("evening.damaged")} ${damage ? noticeText(t, damage) : nothing}</p>
            <div class="fk-actions">
              ${button("damaged", t("evening.get_damaged"), save)}
              ${button("discard", t("evening.discard_damaged"), () => keeper.discardDamaged())}
            </div>
          </div>`
          : nothing
      }`;
  };

  return {
    show(screen) {
      const restoring = !desk.screen.restored;
      desk.screen = screen;
      keeper.show(screen);
      if (restoring) tabs.follow.board = null;
      const bluff = Number(recall("companion-bluff") ?? screen.bluff);
      if (restoring && screen.restored && screen.keeps && bluff !== screen.bluff)
        host.send({ type: "coach", bluff });
      else if (screen.restored && screen.keeps) remember("companion-bluff", `${screen.bluff}`);
      tabs.follow.show();
    },
    drawn: () => tabs.follow.drawn(),
    stop() {
      keeper.stop();
      awake.stop();
      for (const type of LEAVING) removeEventListener(type, handIn);
      tabs.follow.alarm.clear();
    },
    view() {
      const { t } = host;
      const { restored, notice, state } = desk.screen;
      if (!restored) return html`<p class="fk-quiet" role="status">${t("companion.restoring")}</p>`;
      const said = keeper.slow ? t("companion.slow") : noticeText(t, notice);
      if (lang !== t.lang) tabs.follow.show();
      lang = t.lang;
      return html`<div class="fk-companion" data-tab=${tab} data-state=${state}>
        <div class="fk-toast" role="alert">
          ${said ? html`<button type="button" class="fk-notice" @click=${() => host.send({ type: "dismiss" })}>${said}</button>` : nothing}
        </div>
        ${troubles()}
        <div class="fk-leaf">${keyed(tab, tabs[tab].view())}</div>
        <div class="fk-foot">
          <div class="fk-tabs" role="group" aria-label=${t("companion.tabs")}>
            ${Object.entries(TABS).map(
              ([
                name,
                [label, picture],
              ]) => html`<button type="button" data-open=${name} aria-pressed=${name === tab}
                @click=${() => desk.open(name)}>${art(picture)}${t(label)}</button>`,
            )}
          </div>
        </div>
      </div>`;
    },
  };
});
