// A table, a replay and a tutorial, of which Python says which one is showing.
import { keyed } from "lit-html/directives/keyed.js";
import { noteGame } from "../page/resume.js";
import { Replay } from "./replay.js";
import { Table } from "./table.js";
import { Tutorial } from "./tutorial.js";

const KINDS = { table: Table, replay: Replay, tutorial: Tutorial };

/**
 * @param {import("../ui/host.js").Host} host
 * @returns {import("../ui/host.js").Component}
 */
export function playView(host) {
  /** @type {keyof typeof KINDS} */
  let showing;
  /** @type {import("../ui/host.js").Component} */
  let current;
  return {
    /** @param {import("../screens/play.js").PlayScreen} whole */
    show({ shown, ...around }) {
      const screen = { ...shown, ...around };
      if (screen.showing !== showing) {
        current?.stop?.();
        showing = screen.showing;
        current = new KINDS[showing](host);
      }
      current.show(screen);
      if (host.inApp) noteGame(screen.running);
    },
    view: () => keyed(showing, current.view()),
    drawn: () => current.drawn?.(),
    stop: () => current.stop?.(),
    turnPage: (way) => current.turnPage?.(way) ?? false,
  };
}
