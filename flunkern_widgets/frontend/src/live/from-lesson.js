// "Ask the class" on a lesson's question. The panel is fetched on the first press, so learners never load it.
import { html, nothing } from "lit-html";
import { asset } from "../transport/root.js";
import { recall } from "../transport/store.js";

let unreachable = false;

/**
 * @param {import("../ui/host.js").Host} host
 * @param {import("../screens/step.js").QuizScreen} quiz
 */
export function askTheClass(host, { name, guess }) {
  if (!("fkProjector" in document.documentElement.dataset || recall("classroom"))) return nothing;
  const ask = async () => {
    const { question } = await host.ask({ type: "share" });
    /** @param {string} text */
    const guessed = (text) => guess && host.send({ type: "answer", name, text });
    try {
      await (await import(asset("panel.js"))).ask(question, guessed, host.model.get("lang"));
      unreachable = false;
    } catch {
      unreachable = true;
    }
    host.redraw();
  };
  return html`<button type="button" class="fk-button fk-ask-class" data-action="ask-class" @click=${ask}>${host.t("step.ask_class")}</button>
    ${unreachable ? html`<p class="fk-hint" role="alert">${host.t("step.no_class")}</p>` : nothing}`;
}
