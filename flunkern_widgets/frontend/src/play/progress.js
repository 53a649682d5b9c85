// How far someone is in our tutorial. It lives in the browser, which outlasts a kernel and a Binder session.
import { browserStore } from "../transport/store.js";

const [KEY, VERSION] = ["tutorial", 1];

/** @returns {{ chapter: string, step: number, done: string[] }} */
export function progress() {
  const { version, chapter, step, done } = browserStore.json(KEY) ?? {};
  if (version === VERSION && Number.isInteger(step) && Array.isArray(done)) return { chapter, step, done };
  return { chapter: "", step: 0, done: [] };
}

/**
 * @param {string} chapter
 * @param {number} step
 * @param {boolean} finished
 */
export function noteProgress(chapter, step, finished) {
  const done = [...new Set([...progress().done, ...(finished ? [chapter] : [])])];
  browserStore.set(KEY, JSON.stringify({ version: VERSION, chapter, step, done }));
}
