// The site's service worker. It serves one whole build, and the next takes over once no page uses that.
import { getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** The builder puts the list of `FILES` in front of this script. */
const worker = /** @type {any} */ (self);

precacheAndRoute(worker.FILES, { ignoreURLParametersMatching: [/./], cleanURLs: false });
// What a host does for a folder's address without its slash.
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" && getCacheKeyForURL(`${url.origin}${url.pathname}/index.html`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", async (/** @type {MessageEvent} */ { data }) => {
  const open = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = open.filter((/** @type {{ url: string }} */ { url }) =>
    url.startsWith(worker.registration.scope),
  );
  if (data === "take over if alone" && ours.length === 1) worker.skipWaiting();
});
