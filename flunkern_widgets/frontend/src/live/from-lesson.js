// "Ask the class" on a lesson's question. The panel is fetched on the first press, so learners never load it.
import { html, nothing } from "lit-html";
import { asset, onSite } from "../transport/root.js";
import { browserStore } from "../transport/store.js";

let unreachable = false;

/**
 * @param {import("../ui/host.js").Host} host
 * @param {string | null} step
 * @param {import("../screens/step.js").QuizScreen} quiz
 */
export function askTheClass(host, step, { name, guess, kind }) {
  const teaching = "fkProjector" in document.documentElement.dataset || browserStore.get("classroom");
  if (!teaching || kind === "explain" || onSite()) return nothing;
  const ask = async () => {
    const question = await host.ask({ type: "share", step });
    /** @param {import("../screens/lesson.js").ClassGuess} median */
    const guessed = (median) => guess && host.send({ type: "class_guess", step, name, guess: median });
    try {
      await (await import(asset("panel.js"))).ask(question, guessed, host.setting.model);
      unreachable = false;
    } catch {
      unreachable = true;
    }
    host.redraw();
  };
  return html`<button type="button" class="fk-button fk-ask-class" data-action="ask-class" @click=${ask}>${host.t("step.ask_class")}</button>
    ${unreachable ? html`<p class="fk-hint" role="alert">${host.t("step.no_class")}</p>` : nothing}`;
}
