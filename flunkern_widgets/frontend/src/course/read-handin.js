// A hand-in on its way back into a browser.
import { askPython } from "../site/python.js";
import { request } from "../transport/request.js";
import { appRoot, onSite } from "../transport/root.js";
import { readCourse, Unreadable } from "./answers.js";

const MAX_BYTES = 2_000_000;

/**
 * Python turns the bytes into text, as it does for every file.
 * @param {ArrayBuffer} bytes
 * @returns {Promise<string | null>}
 */
function decode(bytes) {
  if (onSite()) return askPython({ decode: true }, bytes);
  return request(`${appRoot()}lessons/hand-in`, bytes)
    .then(async (response) => (await response.json()).text)
    .catch(() => Promise.reject(new Unreadable("trouble.unreachable")));
}

/** @param {File} file A hand-in, or just its data. */
export async function readHandIn(file) {
  if (file.size > MAX_BYTES) throw new Unreadable("course.too_large");
  const text = await decode(await file.arrayBuffer());
  if (text === null) throw new Unreadable("course.not_text");
  return readCourse(/id=["']?flunkern-course[^<>]{0,100}>([^<]*)</i.exec(text)?.[1] ?? text);
}
