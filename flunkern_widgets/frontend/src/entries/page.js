// The page around the widgets: its header's language and theme, and the connection to the kernel.

import { watchKernel } from "../page/connection.js";
import { followLanguage, followTheme } from "../page/preferences.js";
import { offerLastGame, rememberGame } from "../page/resume.js";
import { download, stamp } from "../ui/download.js";
import "../page/older.js";
import { recall } from "../transport/store.js";

followLanguage();
followTheme();
document.getElementById("fk-print")?.addEventListener("click", () => print());
document.getElementById("fk-full-screen")?.addEventListener("click", () => {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
});
document.getElementById("fk-save-evening")?.addEventListener("click", () => {
  const evening = document.documentElement.dataset.fkUnsaved ?? recall("evening");
  if (evening) download(`flunkern-evening-${stamp()}.json`, evening, "application/json");
});
offerLastGame();
if (document.documentElement.dataset.fkGame) {
  rememberGame(document.documentElement.dataset.fkGame);
  watchKernel();
}
