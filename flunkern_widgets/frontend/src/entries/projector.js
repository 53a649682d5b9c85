// The projector's own window. It follows the class that is open in this browser, and is sent no student's work.
import { Teacher, teacherClient } from "../live/teacher/teacher.js";
import { wireHeader } from "../page/header.js";
import { browserStore } from "../transport/store.js";
import { mount } from "../ui/host.js";
import { pageCatalogue } from "../ui/texts.js";

wireHeader();
const client = teacherClient();
const el = /** @type {HTMLElement} */ (document.getElementById("fk-cells"));
const { component } = mount((host) => new Teacher(host), el, { client, catalogue: pageCatalogue() });
addEventListener("storage", () => {
  const code = browserStore.get("classroom");
  if ((code ?? "") !== (component.room?.code ?? ""))
    client.send({ type: "enter", code }, { latest: "enter" });
});
