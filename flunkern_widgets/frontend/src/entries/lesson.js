import { Answers } from "../course/answers.js";
import { barView } from "../course/bar.js";
import { Stages } from "../course/stages.js";
import { browserStore, tabStore } from "../transport/store.js";
import { onSession, widget } from "../ui/widget.js";

export default widget((opening) => {
  const projecting = "fkProjector" in document.documentElement.dataset;
  // A projector starts afresh for the next class, yet survives a reload.
  const answers = new Answers(opening.store ?? (projecting ? tabStore : browserStore));
  const bar = document.getElementById("fk-bar");
  const stages = bar && new Stages(projecting);
  const screen = /** @type {import("../screens/lesson.js").LessonScreen} */ (opening.first?.screen);
  const el = bar?.appendChild(document.createElement("div")) ?? opening.el;
  return onSession((host) => barView(host, answers, stages), { ...opening, el }, answers.keeping(screen));
});
