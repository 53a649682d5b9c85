// The teacher's widget. The class comes over its own socket, and the kernel replays a finished game.
import { html, render } from "lit-html";
import { simulatedBadge } from "../live/common.js";
import { Teacher, teacherClient } from "../live/teacher/teacher.js";
import { playView } from "../play/play.js";
import { button } from "../ui/controls.js";
import { mount } from "../ui/host.js";
import { onSession, widget } from "../ui/widget.js";

export default widget((opening) => {
  const { el, catalogue, model } = opening;
  const [front, behind, bar] = [0, 1, 2].map(() => document.createElement("div"));
  /** @type {(() => void) | null} */
  let stopReplay = null;

  const back = () => {
    stopReplay?.();
    stopReplay = null;
    behind.replaceChildren();
    bar.remove();
    front.hidden = false;
    teacher.host.find("[data-action=replay]")?.focus();
  };
  /** @param {string} file */
  const replay = (file) => {
    if (stopReplay) return;
    const { root, t } = teacher.host;
    /** @param {import("../ui/host.js").Host} host */
    const create = (host) => {
      host.send({ type: "open", file });
      return playView(host);
    };
    stopReplay = onSession(create, { ...opening, el: behind, first: null });
    bar.className = "fk fk-widget fk-replaying";
    bar.dataset.theme = root.dataset.theme;
    render(
      html`${button("to-class", t("teach.back"), back, { main: true })} ${simulatedBadge(t, teacher.room?.simulated)}`,
      bar,
    );
    front.hidden = true;
    behind.before(bar);
    bar.querySelector("button")?.focus();
  };

  el.classList.add("fk-holder");
  el.append(front, behind);
  const client = teacherClient();
  const { component: teacher, stop } = mount((host) => new Teacher(host, replay), front, {
    client,
    catalogue,
    model,
  });
  if (!document.documentElement.dataset.fkApp) teacher.checkServer();
  return () => {
    stopReplay?.();
    stop();
    client.close();
  };
});
