// Runs a component inside a widget: feeds it screens, and looks after language, theme and focus.
import { render } from "lit-html";
import { bestLanguage, translator } from "./texts.js";

/**
 * The part of a widget's model that we use.
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(name: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(message: object) => void} send
 * @property {(event: string, callback: () => void) => void} on
 * @property {(event: string, callback: () => void) => void} off
 *
 * @typedef {object} Component
 * @property {(screen: any) => void} show Take in a new screen.
 * @property {() => unknown} view
 * @property {() => void} [drawn]
 * @property {() => void} [stop]
 */

const page = document.documentElement;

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

  /** @param {object} intent */
  send(intent) {
    this.model.send(intent);
  }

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
 * An anywidget module for a component.
 * @param {(host: Host) => Component} create
 */
export function widget(create) {
  return {
    /** @param {{ model: Model, el: HTMLElement }} context */
    render({ model, el }) {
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
      el.classList.add("fk-holder");
      el.append(host.root);
      show();
      return () => {
        observer.disconnect();
        model.off("change:_screen", show);
        model.off("change:lang", adapt);
        host.component.stop?.();
      };
    },
  };
}
