// Stands in for the kernel and the class's socket, and shows recorded frames. So no step waits for anything.
(() => {
  localStorage.clear();
  sessionStorage.clear();
  // Lessons then offer to ask the class, which takes more room.
  if (location.pathname === "/lessons/3") localStorage.setItem("flunkern.classroom", "open");

  // Time stands still for bots and reveals.
  const later = setTimeout.bind(window);
  window.setTimeout = (action, delay = 0) => (delay > 100 ? 0 : later(action, delay));
  window.setInterval = () => 0;
  const aMoment = () => new Promise((resolve) => later(resolve));

  /** Whatever the page sends is answered with the frame on show. */
  const line = () => ({
    frame: null,
    hear: null,
    show(frame) {
      this.frame = frame;
      this.hear?.(frame);
    },
    reply({ request }) {
      queueMicrotask(() => this.hear({ ...this.frame, request, answer: this.frame.answer }));
    },
  });
  const lines = { kernel: line(), socket: line() };

  const model = {
    get() {
      lines.kernel.frame ??= JSON.parse(document.getElementById("fk-frame").textContent);
      return JSON.stringify(lines.kernel.frame);
    },
    on(event, listener) {
      if (event === "msg:custom") lines.kernel.hear = listener;
    },
    off() {},
    send: (message) => lines.kernel.reply(message),
  };
  const kernel = { connectionStatus: "connected" };
  window.jupyterapp = { widgetManager: { has_model: () => true, get_model: () => model, kernel } };

  window.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    constructor() {
      until(() => lines.socket.frame).then(() => {
        lines.socket.hear = (frame) => this.onmessage({ data: JSON.stringify(frame) });
        this.onopen();
      });
    }
    send = (message) => lines.socket.reply(JSON.parse(message));
    close() {}
  };

  async function until(condition) {
    for (const end = performance.now() + 30_000; !condition(); await aMoment())
      if (performance.now() > end) throw new Error(`Gave up waiting for ${condition}`);
  }

  const settle = async () => {
    for (let turn = 0; turn < 20; turn++) await null;
  };

  window.standIn = {
    async speak(lang) {
      const select = document.getElementById("fk-language");
      if (select.value !== lang) {
        select.value = lang;
        select.dispatchEvent(new Event("change"));
      }
      await settle();
      // A projected lesson fits itself to the screen on this, and otherwise only with the next paint.
      dispatchEvent(new Event("resize"));
    },

    async follow({ kernel, socket, press, wait }) {
      if (kernel) {
        await until(() => lines.kernel.hear);
        lines.kernel.show(kernel);
      }
      if (socket) lines.socket.show(socket);
      await settle();
      const find = (selector) => [...document.querySelectorAll(selector)].find((e) => e.checkVisibility());
      for (const selector of press ?? []) {
        if (!find(selector)) throw new Error(`There is no ${selector} to press`);
        find(selector).click();
        await settle();
      }
      if (wait) await until(Object.assign(() => find(wait), { toString: () => wait }));
      await until(() => [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet));
    },

    /** Each fault, with the first place where it shows. */
    async tour(cues, langs, { name, least }) {
      const found = {};
      for (const cue of cues) {
        await this.follow(cue);
        if (!cue.name) continue;
        for (const lang of langs) {
          await this.speak(lang);
          for (const [fault, example] of faultsOfLayout(least, !cue.fits.includes(name)))
            found[fault] ??= `"${example}" at ${cue.name}, ${lang}`;
        }
        // The language on show goes first, which saves drawing it again.
        langs.reverse();
      }
      return found;
    },
  };

  // DejaVu is the widest of the fonts that a system falls back to. All that is drawn can be hit.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:not(code, math, math *) { font-family: "DejaVu Sans", Verdana, sans-serif !important }
    * { pointer-events: auto !important }`);
  document.adoptedStyleSheets = [sheet];
})();
