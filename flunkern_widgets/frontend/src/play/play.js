// A table, a replay and a tutorial, of which Python says which one is showing.
import { keyed } from "lit-html/directives/keyed.js";
import { widget } from "../ui/host.js";
import { Replay } from "./replay.js";
import { Table } from "./table.js";
import { Tutorial } from "./tutorial.js";

const KINDS = { table: Table, replay: Replay, tutorial: Tutorial };

export const room = widget((host) => {
  /** @type {keyof typeof KINDS} */
  let showing;
  /** @type {import("../ui/host.js").Component} */
  let current;
  return {
    show(screen) {
      if (screen.showing !== showing) {
        current?.stop?.();
        showing = screen.showing;
        current = new KINDS[showing](host);
      }
      current.show(screen);
    },
    view: () => keyed(showing, current.view()),
    drawn: () => current.drawn?.(),
    stop: () => current.stop?.(),
    turnPage: (way) => current.turnPage?.(way) ?? false,
  };
});
