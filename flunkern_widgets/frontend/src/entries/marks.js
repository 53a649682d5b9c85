import { Markbook } from "../course/markbook/markbook.js";
import { request } from "../transport/request.js";
import { appRoot, onSite } from "../transport/root.js";
import { tabStore } from "../transport/store.js";
import { onSession, widget } from "../ui/widget.js";

const [KEY, EMPTY_ZIP] = ["markbook", 22];
/** @type {import("../transport/client.js").Memory} Students' work outlasts a reload, and goes with the tab. */
const memory = {
  load: () => tabStore.json(KEY),
  save(snapshot) {
    // If it is too large to keep, a reload must not bring back an older one.
    tabStore.set(KEY, null);
    if (snapshot.files.length) tabStore.set(KEY, JSON.stringify(snapshot));
  },
};

/**
 * A live class's results come as hand-ins too.
 * @param {string} code
 * @param {string} lang
 */
async function ofClass(code, lang) {
  const response = await request(
    `${appRoot()}teach/${encodeURIComponent(code)}/hand-ins.zip?lang=${lang}`,
  ).catch(() => null);
  if (!response?.ok) throw new Error("marks.no_class");
  const file = await response.blob();
  if (file.size <= EMPTY_ZIP) throw new Error("marks.not_begun");
  // From here on a reload keeps the markbook as it is, with any files that were added.
  const address = new URL(location.href);
  address.searchParams.delete("class");
  history.replaceState(history.state, "", address);
  return [{ path: `${code}.zip`, file }];
}

export default widget((opening) => {
  const address = new URL(location.href);
  const code = !opening.model && !onSite() && address.searchParams.get("class");
  if (code) tabStore.set(KEY, null);
  /** @param {import("../ui/host.js").Host} host */
  const create = (host) => {
    const book = new Markbook(host);
    if (code) queueMicrotask(() => book.add(ofClass(code.toUpperCase(), host.t.lang)));
    // A file that is dropped beside the widget would replace the page.
    for (const kind of host.inApp ? ["dragover", "drop"] : [])
      addEventListener(
        kind,
        (event) => event.defaultPrevented || book.drop(/** @type {DragEvent} */ (event)),
      );
    return book;
  };
  return onSession(create, opening, opening.model ? {} : { memory });
});
