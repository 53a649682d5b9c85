// The phone beside the real cards: four tabs under the thumb.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Evening } from "../companion/evening.js";
import { Evenings, outbox } from "../companion/evenings.js";
import { Follow } from "../companion/follow.js";
import { Pad } from "../companion/pad.js";
import { Referee } from "../companion/referee.js";
import { avatar } from "../play/felt.js";
import { noticeText } from "../play/words.js";
import { browserStore } from "../transport/store.js";
import { art } from "../ui/art.js";
import { Awake } from "../ui/awake.js";
import { button } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { onSession, widget } from "../ui/widget.js";

/** @import { CompanionScreen } from "../screens/companion.js" */
/** @import { Companion } from "../companion/types.js" */

const TABS = {
  referee: ["companion.referee", "sceptic"],
  pad: ["companion.pad", "carrot"],
  follow: ["companion.follow", "back"],
  evening: ["companion.evening", "tomato"],
};

const LEAVING = ["beforeunload", "visibilitychange"];

/**
 * @param {import("../ui/host.js").Host} host
 * @param {Evenings} [evenings]
 * @returns {import("../ui/host.js").Component}
 */
function companionView(host, evenings) {
  const awake = new Awake();
  /** @type {Companion} */
  const companion = {
    host,
    evenings,
    screen: /** @type {CompanionScreen} */ ({}),
    name: (person) => companion.screen.names[person] || host.t("board.player", { n: person + 1 }),
    badge: (person) =>
      html`${avatar({ name: companion.screen.names[person], bot: null }, companion.name(person), person)}<bdi>${companion.name(person)}</bdi>`,
    open(name) {
      tab = /** @type {keyof typeof TABS} */ (name);
      tabs.follow.sheet = null;
      browserStore.set("companion-tab", name);
      if (companion.screen.notice) host.send({ type: "dismiss" });
      host.redraw();
      if (host.inApp) scrollTo(0, 0);
    },
  };
  const tabs = {
    referee: new Referee(companion),
    pad: new Pad(companion),
    follow: new Follow(companion),
    evening: new Evening(companion, awake),
  };
  const last = browserStore.get("companion-tab") ?? "";
  let tab = /** @type {keyof typeof TABS} */ (Object.hasOwn(TABS, last) ? last : "referee");
  let lang = host.t.lang;

  const handIn = () => host.find("input:focus")?.blur();
  /** @param {Event} event Safari leaves the focus in a field when a button is tapped, and with it what was typed. */
  const onTap = (event) =>
    /** @type {Element} */ (event.target).closest("button:not([data-action=plus])") && handIn();
  const catchUp = () => evenings?.behind && host.client.greet();
  host.root.addEventListener("click", onTap, { capture: true });
  addEventListener("storage", catchUp);
  for (const type of LEAVING) addEventListener(type, handIn);

  const troubles = () => {
    const { t } = host;
    if (!evenings) return nothing;
    const { damage, damaged, failing } = evenings;
    const discard = () => {
      evenings.discardDamaged();
      host.redraw();
    };
    const save = () => download("flunkern-evening-damaged.txt", damaged ?? "", "text/plain");
    return html`${failing ? html`<p class="fk-notice" role="alert">${t("evening.not_kept")}</p>` : nothing}
      ${
        damaged !== null && (damage || tab === "evening")
          ? html`<div class="fk-notice" role="alert">
            <p>${t("evening.damaged")} ${damage ? noticeText(t, damage) : nothing}</p>
            <div class="fk-actions">
              ${button("damaged", t("evening.get_damaged"), save)}
              ${button("discard", t("evening.discard_damaged"), discard)}
            </div>
          </div>`
          : nothing
      }`;
  };

  return {
    show(screen) {
      const first = !companion.screen.names;
      companion.screen = screen;
      const bluff = Number(browserStore.get("companion-bluff") ?? screen.bluff);
      if (evenings && first && bluff !== screen.bluff)
        host.send({ type: "coach", bluff }, { latest: "bluff" });
      else if (evenings && !host.client.pending("bluff"))
        browserStore.set("companion-bluff", `${screen.bluff}`);
      tabs.follow.show();
    },
    drawn: () => tabs.follow.drawn(),
    stop() {
      removeEventListener("storage", catchUp);
      awake.stop();
      for (const type of LEAVING) removeEventListener(type, handIn);
      tabs.follow.alarm.clear();
    },
    view() {
      const { t } = host;
      const said = noticeText(t, companion.screen.notice);
      if (lang !== t.lang) tabs.follow.show();
      lang = t.lang;
      return html`<div class="fk-companion" data-tab=${tab} data-state=${host.state}>
        <div class="fk-toast" role="alert">
          ${said ? html`<button type="button" class="fk-notice" @click=${() => host.send({ type: "dismiss" })}>${said}</button>` : nothing}
        </div>
        ${troubles()}
        <div class="fk-leaf">${keyed(tab, tabs[tab].view())}</div>
        <div class="fk-foot">
          <div class="fk-tabs" role="group" aria-label=${t("companion.tabs")} data-tap="repeat">
            ${Object.entries(TABS).map(
              ([
                name,
                [label, picture],
              ]) => html`<button type="button" data-open=${name} aria-pressed=${name === tab}
                @click=${() => companion.open(name)}>${art(picture)}${t(label)}</button>`,
            )}
          </div>
        </div>
      </div>`;
    },
  };
}

export default widget((opening) => {
  const memory = opening.first?.snapshot === undefined ? undefined : new Evenings();
  return onSession((host) => companionView(host, memory), opening, { memory, outbox });
});
