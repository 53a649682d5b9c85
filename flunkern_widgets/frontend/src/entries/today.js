// Teach on the site, which has no classes.
import { render } from "lit-html";
import { today } from "../course/today.js";
import { pageCatalogue, translator } from "../ui/texts.js";

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [page, catalogue] = [document.documentElement, pageCatalogue()];
const lessons = JSON.parse(`${element("fk-listed").textContent}`);
const draw = () => void render(today(translator(catalogue, page.lang), lessons, draw), element("fk-today"));
new MutationObserver(draw).observe(page, { attributeFilter: ["lang"] });
draw();
