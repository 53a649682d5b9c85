// Runs a component inside a widget: feeds it screens, and looks after language, theme and focus.
import { render } from "lit-html";
import { catchSlips } from "./taps.js";
import { bestLanguage, translator } from "./texts.js";

/**
 * The part of a widget's model that we use.
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(name: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(message: object, callbacks?: undefined, buffers?: ArrayBuffer[]) => void} send
 * @property {(event: string, callback: (data: any) => void) => void} on
 * @property {(event: string, callback: (data: any) => void) => void} off
 *
 * @typedef {object} Component
 * @property {(screen: any) => void} show Take in a new screen.
 * @property {() => unknown} view
 * @property {() => void} [drawn]
 * @property {() => void} [stop]
 * @property {(way: number) => boolean} [turnPage] One step on or back; false if there is nothing to turn.
 */

const page = document.documentElement;
/** @type {Record<string, number>} A presenter's clicker sends one of these pairs. */
export const PAGE_KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

export class Host {
  /**
   * @param {Model} model
   * @param {(host: Host) => Component} create
   */
  constructor(model, create) {
    this.model = model;
    /** @type {import("./texts.js").Catalogue} */
    this.catalogue = JSON.parse(model.get("_texts"));
    /** In the app, the page's header chooses language and theme. */
    this.inApp = "fkApp" in page.dataset;
    this.root = document.createElement("div");
    this.root.className = "fk fk-widget";
    // Otherwise JupyterLab takes Enter and the arrow keys for moving between cells.
    this.root.dataset.lmSuppressShortcuts = "true";
    catchSlips(this.root);
    this.t = this.#adapt();
    this.component = create(this);
  }

  #adapt() {
    const wishes = [this.model.get("lang"), this.inApp ? page.lang : null, ...navigator.languages];
    const jupyterLight = this.inApp ? undefined : document.body.dataset.jpThemeLight;
    const dark = jupyterLight ? jupyterLight === "false" : matchMedia("(prefers-color-scheme: dark)").matches;
    this.root.dataset.theme = page.dataset.fkTheme ?? (dark ? "dark" : "light");
    this.root.lang = bestLanguage(this.catalogue, wishes);
    return translator(this.catalogue, this.root.lang);
  }

  adapt() {
    this.t = this.#adapt();
    this.redraw();
  }

  /**
   * @param {object} intent
   * @param {ArrayBuffer[]} [buffers]
   */
  send(intent, buffers) {
    this.model.send(intent, undefined, buffers);
  }

  /**
   * Sends an intent that has an answer. Other views of the widget hear it too, and ignore it.
   * @param {object} intent
   * @returns {Promise<any>}
   */
  ask(intent) {
    const request = Math.random();
    return new Promise((resolve) => {
      /** @param {{ request?: number }} answer */
      const listen = (answer) => {
        if (answer.request !== request) return;
        this.model.off("msg:custom", listen);
        resolve(answer);
      };
      this.model.on("msg:custom", listen);
      this.send({ ...intent, request });
    });
  }

  /** @param {KeyboardEvent} event */
  onKey = (event) => {
    const way = PAGE_KEYS[event.key];
    const typing = /** @type {Element} */ (event.target).matches("select, input[type=text], [type=range]");
    const plain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    if (way && plain && (!typing || event.key.startsWith("Page")) && this.component.turnPage?.(way)) {
      event.preventDefault();
    }
  };

  /** @param {string} lang */
  speak(lang) {
    this.model.set("lang", lang);
    this.model.save_changes();
  }

  get focused() {
    return this.root.contains(document.activeElement);
  }

  /**
   * Draws, and keeps the keyboard in the game. Focus goes to a `data-focus="grab"` element when it appears,
   * and otherwise, if its element is gone, to the one marked `first` or, failing that, `wait`.
   */
  redraw() {
    const hadFocus = this.focused;
    const grabbed = this.find('[data-focus="grab"]');
    render(this.component.view(), this.root);
    const grab = this.find('[data-focus="grab"]');
    const adrift = !this.focused || document.activeElement?.matches('[data-focus="wait"], :disabled');
    if (hadFocus && grab && (grab !== grabbed || adrift)) grab.focus();
    else if (hadFocus && adrift) {
      (this.find('[data-focus="first"]') ?? this.find('[data-focus="wait"]'))?.focus({ preventScroll: true });
    }
    this.component.drawn?.();
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  find(selector) {
    return this.root.querySelector(selector);
  }
}

/**
 * Puts a component into `el`, and keeps it in step with the model until `stop`.
 * @template {Component} C
 * @param {(host: Host) => C} create
 * @param {Model} model
 * @param {HTMLElement} el
 */
export function mount(create, model, el) {
  const host = new Host(model, create);
  const show = () => {
    host.component.show(JSON.parse(model.get("_screen")));
    host.redraw();
  };
  const adapt = () => host.adapt();
  const observer = new MutationObserver(adapt);
  observer.observe(page, { attributeFilter: ["lang", "data-fk-theme"] });
  observer.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  model.on("change:_screen", show);
  model.on("change:lang", adapt);
  // In the app the widget is the page, so a clicker works wherever the focus is.
  const keyboard = host.inApp ? page : host.root;
  keyboard.addEventListener("keydown", host.onKey);
  el.classList.add("fk-holder");
  el.append(host.root);
  show();
  const stop = () => {
    observer.disconnect();
    keyboard.removeEventListener("keydown", host.onKey);
    model.off("change:_screen", show);
    model.off("change:lang", adapt);
    host.component.stop?.();
  };
  return { component: /** @type {C} */ (host.component), stop };
}

/**
 * An anywidget module for a component.
 * @param {(host: Host) => Component} create
 */
export const widget = (create) => ({
  /** @param {{ model: Model, el: HTMLElement }} context */
  render: ({ model, el }) => mount(create, model, el).stop,
});
