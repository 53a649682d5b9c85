// Python's memory just after its start, kept so that the next page need not start it again.
// It is taken from a worker that no user has spoken to. Without storage, every page starts afresh.

const CACHE = "flunkern-memory";
/** @param {string} address Of any file among this build's assets. */
const keyFor = (address) => new URL("memory", address).href;
const opened = async () => caches.open(CACHE);

/** @param {string} asset */
export const hasMemory = async (asset) => Boolean(await (await opened()).match(keyFor(asset)));

export async function recallMemory() {
  try {
    const found = await (await opened()).match(keyFor(location.href));
    return found && new Uint8Array(await found.arrayBuffer());
  } catch {
    return undefined;
  }
}

export async function forgetMemory() {
  await opened()
    .then((cache) => cache.delete(keyFor(location.href)))
    .catch(() => {});
  return undefined;
}

/** @param {Uint8Array<ArrayBuffer>} memory It replaces that of this site's earlier builds. */
export async function saveMemory(memory) {
  const [cache, ours] = [await opened(), new URL("..", location.href).href];
  for (const old of await cache.keys()) if (old.url.startsWith(ours)) await cache.delete(old);
  await cache.put(keyFor(location.href), new Response(memory));
}
