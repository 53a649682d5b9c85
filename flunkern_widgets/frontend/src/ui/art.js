import { html } from "lit-html";

/** @param {string} name A vegetable, an action, a bot or "back". The drawings are in art.css. */
export const art = (name) => html`<span class="fk-art" data-art=${name}></span>`;
