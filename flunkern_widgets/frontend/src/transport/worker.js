// A session in the site's worker as a transport. It outlasts a worker that fails, and opens again on the next.

/** @import { Frame } from "../screens/frames.js" */
/** @import { Transport } from "./client.js" */
/** @typedef {{ call: (request: object, bytes?: ArrayBuffer) => Promise<any>, failure: Promise<never> }} Python */

/** @implements {Transport} */
export class OverWorker {
  /** @type {Parameters<Transport["connect"]>[0] | undefined} */
  #client;
  /** @type {{ python: Python, frame: Frame } | null} */
  #open = null;
  #keep;

  /** @param {(answer: any) => boolean} keep Gets every answer first. False if it must not be shown. */
  constructor(keep) {
    this.#keep = keep;
  }

  /**
   * Carries a session until its worker fails.
   * @param {Python} python
   * @param {{ frame: Frame }} answer To opening it.
   */
  async run(python, answer) {
    this.#keep(answer);
    this.#open = { python, frame: answer.frame };
    this.#announce();
    try {
      await python.failure;
    } finally {
      this.#open = null;
      this.#client?.lost(null);
    }
  }

  #announce() {
    if (!this.#open) return;
    this.#client?.opened();
    this.#client?.heard(this.#open.frame);
  }

  /** @type {Transport["connect"]} */
  connect(client) {
    this.#client = client;
    queueMicrotask(() => this.#announce());
  }

  /** @type {Transport["write"]} */
  write(message, bytes) {
    this.#open?.python.call({ message }, bytes).then(
      (answer) => this.#keep(answer) && this.#client?.heard(answer.frame),
      () => {},
    );
  }

  close() {
    this.#client = undefined;
  }
}
