// Files on their way into the markbook: chosen, dropped, or a whole folder.

/** @typedef {{ path: string, file: Blob }} Found */

const PIECE = 2_000_000;

/** @param {Iterable<File>} files */
export const chosen = (files) =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * @param {DataTransfer} transfer
 * @param {number} most It stops at one more, which is enough to be refused.
 * @returns {Promise<Found[]>}
 */
export async function dropped(transfer, most) {
  // A drop's items are gone after the first `await`.
  const waiting = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!waiting.length) return chosen(transfer.files);
  /** @type {Found[]} */
  const found = [];
  for (const entry of /** @type {any[]} */ (waiting)) {
    if (found.length > most) break;
    if (entry.isFile) {
      // What cannot be read goes in empty, so that it is listed.
      const file = await new Promise((resolve) => entry.file(resolve, () => resolve(new Blob())));
      found.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    const reader = entry.createReader();
    const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await more(); some.length; some = await more()) waiting.push(...some);
  }
  return found;
}

/**
 * @param {import("../../ui/host.js").Host} host
 * @param {Found[]} found
 * @param {(share: number) => void} progress
 */
export async function send({ client }, found, progress) {
  const screen = () => /** @type {import("../../screens/marks.js").MarksScreen} */ (client.frame?.screen);
  const files = found
    .slice(0, screen().limits.files + 1)
    .sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
  if (
    !files.length ||
    (await client.send({ type: "offer", files: files.map(({ path, file }) => [path, file.size]) })).failed
  )
    return;
  const all = new Blob(screen().reading?.wanted.map((place) => files[place].file));
  for (let at = 0; at < all.size && screen().reading; at += PIECE) {
    progress(at / all.size);
    const bytes = await all
      .slice(at, at + PIECE)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes || (await client.send({ type: "bytes", at }, { bytes })).failed)
      return void client.send({ type: "stop" });
  }
}
