// Finds the page's widget in its kernel. Nothing here has a deadline: on a busy computer, late is not lost.

const LOOK_EVERY = 50;
const ASK_AGAIN_AFTER = 5000;

/**
 * @template T
 * @param {() => T} look
 * @returns {Promise<NonNullable<T>>}
 */
async function when(look) {
  for (let found = look(); ; found = look()) {
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
  }
}

/** The id of the widget's model. Null if the notebook failed, and undefined if the page was cut off before. */
export async function notebookRan() {
  await when(() => document.getElementById("fk-ran") || document.readyState !== "loading");
  const ran = document.getElementById("fk-ran");
  return ran ? (ran.dataset.model ?? null) : undefined;
}

/**
 * The widget manager's `get_model` gives up after two seconds, even if the model arrived in the last of them.
 * So it is asked only once it has the model.
 * @param {string} id
 */
export async function findWidget(id) {
  const manager = await when(() => /** @type {any} */ (window).jupyterapp?.widgetManager);
  let askedAt = performance.now();
  await when(() => {
    if (manager.has_model(id)) return true;
    if (!manager.restoredStatus) askedAt = performance.now();
    else if (performance.now() - askedAt > ASK_AGAIN_AFTER) {
      askedAt = performance.now();
      manager.restoreWidgets().catch(() => {});
    }
    return false;
  });
  return { model: await manager.get_model(id), kernel: manager.kernel };
}
