// The teacher's widget. The class comes over its own socket, and the kernel replays a finished game.
import { html, render } from "lit-html";
import { simulatedBadge } from "../live/common.js";
import { Teacher, teacherLink } from "../live/teacher/teacher.js";
import { room } from "../play/play.js";
import { button } from "../ui/controls.js";
import { mount } from "../ui/host.js";

export default {
  /** @param {{ model: import("../ui/host.js").Model, el: HTMLElement }} context */
  render({ model, el }) {
    const [front, behind, bar] = [0, 1, 2].map(() => document.createElement("div"));
    const link = teacherLink((name) => model.get(name));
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
      model.send({ type: "open", file });
      stopReplay = room.render({ model, el: behind });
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
    const { component: teacher, stop } = mount((host) => new Teacher(host, link, replay), link, front);
    const speak = () => teacher.host.adapt();
    model.on("change:lang", speak);
    return () => {
      model.off("change:lang", speak);
      stopReplay?.();
      stop();
      link.close();
    };
  },
};
