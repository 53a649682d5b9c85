// A widget's comm as a transport. Frames come in a trait, so that a view that opens later finds the latest.

/**
 * The part of a widget's model that we use.
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(name: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(message: object, callbacks?: undefined, buffers?: ArrayBuffer[]) => void} send
 * @property {(event: string, callback: (data: any) => void) => void} on
 * @property {(event: string, callback: (data: any) => void) => void} off
 */

/**
 * @param {Model | Promise<Model>} coming
 * @returns {import("./client.js").Transport}
 */
export function overKernel(coming) {
  /** @type {Model | undefined} */
  let model;
  /** @type {Record<string, (data: any) => void>} */
  const listeners = {};
  let closed = false;
  return {
    async connect(client) {
      const found = await coming;
      if (closed) return;
      model = found;
      const read = () => client.heard(JSON.parse(found.get("_frame")));
      Object.assign(listeners, { "change:_frame": read, "msg:custom": client.heard.bind(client) });
      for (const [event, listener] of Object.entries(listeners)) found.on(event, listener);
      client.opened();
      read();
    },
    write(message, bytes) {
      try {
        model?.send(message, undefined, bytes && [bytes]);
      } catch {
        // Jupyter throws while its kernel is gone. The client keeps the message.
      }
    },
    close() {
      closed = true;
      for (const [event, listener] of Object.entries(listeners)) model?.off(event, listener);
    },
  };
}
