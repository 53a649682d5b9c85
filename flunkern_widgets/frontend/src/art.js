import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import aubergine from "../art/aubergine.svg";
import back from "../art/back.svg";
import bluffer from "../art/bluffer.svg";
import bomb from "../art/bomb.svg";
import carrot from "../art/carrot.svg";
import choice from "../art/choice.svg";
import closer from "../art/closer.svg";
import cucumber from "../art/cucumber.svg";
import double from "../art/double.svg";
import honest from "../art/honest.svg";
import pepper from "../art/pepper.svg";
import potato from "../art/potato.svg";
import reverse from "../art/reverse.svg";
import sceptic from "../art/sceptic.svg";
import tomato from "../art/tomato.svg";

/** @type {Record<string, string>} */
const DRAWINGS = {
  ...{ aubergine, tomato, carrot, pepper, potato, cucumber },
  ...{ bomb, choice, reverse, double, back },
  ...{ honest, bluffer, sceptic, closer, custom: honest },
};

/** @param {string} name A vegetable, an action, a bot or "back". */
export const art = (name) =>
  html`<span class="fk-art" aria-hidden="true">${unsafeHTML(DRAWINGS[name])}</span>`;
