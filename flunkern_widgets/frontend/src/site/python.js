// The page's end of the worker that runs Python.
import { offer, showProgress } from "./notices.js";
import { inSite, settings, siteAsset } from "./settings.js";

/** Milliseconds without a byte or a word, after which a start has hung. */
const PATIENCE = 90_000;
const QUIET_RETRIES = 1;

/** Its message is the key of a text. */
class Failure extends Error {}

export class Python {
  /** @type {((answer: any) => void)[]} The worker answers in order. */
  #calls = [];
  /** @type {Worker | undefined} */
  #worker;
  /** @type {(failure: Failure) => void} */
  #fail = () => {};
  #watchdog = 0;

  /**
   * @param {import("./runtime.js").Start["memory"]} memory
   * @param {(share: number | null) => void} progress
   */
  constructor(memory, progress = () => {}) {
    /** @type {Promise<never>} Rejects when the worker is of no more use. */
    this.failure = new Promise((_, reject) => {
      this.#fail = reject;
    });
    this.failure.catch(() => progress(null));
    let loaded = 0;
    const { runtime, bytes } = settings();
    const giveUp = () => this.#fail(new Failure(loaded < bytes ? "site.no_download" : "site.no_runtime"));
    const wait = () => {
      progress((0.85 * Math.min(loaded, bytes)) / bytes + 0.05);
      this.#watchdog = setTimeout(giveUp, PATIENCE);
    };
    try {
      this.#worker = new Worker(siteAsset("worker.js"), { type: "module" });
    } catch {
      this.#fail(new Failure("site.no_runtime"));
      return;
    }
    this.#worker.onerror = giveUp;
    this.#worker.onmessage = ({ data }) => {
      clearTimeout(this.#watchdog);
      if (data.trouble) return this.#fail(new Failure(data.trouble));
      loaded = data.loaded ?? loaded;
      if (data.loaded) return wait();
      progress(null);
      this.#calls.shift()?.(JSON.parse(data.answer));
    };
    this.#worker.postMessage({ start: { runtime: inSite(runtime), memory } });
    wait();
  }

  /**
   * @param {object} request
   * @param {ArrayBuffer} [bytes]
   * @returns {Promise<any>}
   */
  call(request, bytes) {
    this.#worker?.postMessage({ request, bytes });
    return new Promise((resolve, reject) => {
      this.#calls.push(resolve);
      this.failure.catch(reject);
    });
  }

  stop() {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
  }
}

/**
 * Does the work again on a new worker whenever one fails: at first by itself, and then when the user says so.
 * @template T
 * @param {(python: Python) => Promise<T>} work
 */
export async function withPython(work) {
  for (let failures = 0; ; failures++) {
    const python = new Python(failures ? "forget" : "restore", showProgress);
    try {
      return await work(python);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      python.stop();
      if (failures >= QUIET_RETRIES) await offer(error.message);
    } finally {
      python.stop();
    }
  }
}

/**
 * One question, on a worker of its own.
 * @param {object} request
 * @param {ArrayBuffer} [bytes]
 */
export const askPython = (request, bytes) => withPython((python) => python.call(request, bytes));
