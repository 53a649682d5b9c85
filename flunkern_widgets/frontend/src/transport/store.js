// The browser's storage, which may be switched off or full. Nothing here is worth an error.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`flunkern.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`flunkern.${key}`, value);
  } catch {}
}
