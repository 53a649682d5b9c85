// Generated from flunkern_widgets/protocol/screens/live.py by `python -m tools`.

export type Kind = "ask" | "draw" | "duel" | "tables" | "lesson" | "tutorial";

/** An activity's number in its class. `status` is `running`, `paused` or `ended`. */
export type Heading = {
  number: number;
  status: string;
};

/** A hidden name is empty, and the browser words the number instead. */
export type Classmate = {
  number: number;
  name: string;
  away: boolean;
};

export type SeatedBot = {
  bot: string;
};

export type Person = Classmate | SeatedBot;

/** `solution` and `why` come with the reveal. A `staged` question is a position from a game. */
export type Asked = {
  ask: Record<string, string>;
  kind: string;
  options: Array<Record<string, string>>;
  guess: boolean;
  most: number;
  working?: boolean;
  note: Record<string, string> | null;
  scene: import("./drawings.js").ScenePanel | null;
  staged: boolean;
  solution: Record<string, string> | null;
  why: Record<string, string> | null;
};

/** One table's current game. The scene's seats are empty, as `people` has them. */
export type AtTable = {
  table: number;
  state: number;
  game: number;
  over: boolean;
  people: Array<Classmate | SeatedBot>;
  scene: import("./game.js").Scene;
};
