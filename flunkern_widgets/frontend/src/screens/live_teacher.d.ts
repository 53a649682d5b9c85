// Generated from flunkern_widgets/protocol/screens/live_teacher.py by `python -m tools`.

export type Cell = Record<string, string> | string;

export type Kind = "ask" | "draw" | "duel" | "tables";

export type Person = import("./live.js").Classmate | import("./live.js").SeatedBot;

export type Titled = {
  number: number;
  status: string;
  title: Record<string, string> | null;
};

/** A number from the class's data, perhaps as a `share` too, and the `exact` value to compare it with. */
export type Figure = {
  name: string;
  label: Record<string, string>;
  shown: Record<string, string> | string;
  share?: Record<string, string> | null;
  exact?: Record<string, string>;
  rate?: import("./game.js").Rate;
};

/** The whole class's data. */
export type Pooled = {
  chart: import("./drawings.js").BarsPanel;
  figures: Array<Figure>;
  table: import("./drawings.js").TablePanel;
  assumes?: Record<string, string> | null;
};

/** `median` is a fraction such as `7/20`, which a lesson takes as the class's guess. */
export type PollResult = {
  chart: import("./drawings.js").BarsPanel;
  figures: Array<Figure>;
  table: import("./drawings.js").TablePanel;
  assumes?: Record<string, string> | null;
  median: string | null;
};

/** `showing` is `nothing`, `answers` or `all`. `hands` counts the raised hands for each label. */
export type AskOnProjector = {
  number: number;
  status: string;
  title: Record<string, string> | null;
  kind: "ask";
  question: import("./live.js").Asked;
  showing: string;
  answered: number;
  hands: Array<number>;
  hand_labels: Array<Record<string, string>>;
  result: PollResult | null;
};

/** Each student may draw `allowed` hands, which the teacher can raise to `most`. */
export type DrawOnProjector = {
  number: number;
  status: string;
  title: Record<string, string> | null;
  kind: "draw";
  ask: Record<string, string>;
  allowed: number;
  most: number;
  result: Pooled;
};

export type WaitingPair = {
  group: number;
  state: number;
  round: number;
  who: import("./live.js").Classmate | import("./live.js").SeatedBot;
};

/** `told`: the result includes the equilibrium. */
export type DuelOnProjector = {
  number: number;
  status: string;
  title: Record<string, string> | null;
  kind: "duel";
  ask: Record<string, string>;
  told: boolean;
  played: number;
  planned: number;
  waiting: Array<WaitingPair>;
  result: Pooled;
};

/** A table in the overview. `finished` lists the games that can be replayed. */
export type TableSummary = {
  state: number;
  people: Array<import("./live.js").Classmate | import("./live.js").SeatedBot>;
  turn: number | null;
  moves: number;
  finished: Array<number>;
  hand_sizes: Array<number>;
  claim: string | null;
  result: import("./game.js").GameResult | null;
};

/** `forced` counts the lies of players who held no true card. */
export type ClaimLies = {
  claim: string;
  rate: import("./game.js").Rate;
  forced: number;
};

/** `luck` is the chance that accusing at random would have found as many lies. */
export type Debrief = {
  games: number;
  claims: Array<ClaimLies>;
  accusing: import("./game.js").Rate;
  guessing: import("./game.js").Rate;
  luck: number;
  verdict: Record<string, string>;
};

export type TablesOnProjector = {
  number: number;
  status: string;
  title: Record<string, string> | null;
  kind: "tables";
  tables: Array<TableSummary>;
  spotlight: import("./live.js").AtTable | null;
  debrief: Debrief | null;
};

export type OnProjector = AskOnProjector | DrawOnProjector | DuelOnProjector | TablesOnProjector;

export type ListedActivity = {
  number: number;
  status: string;
  title: Record<string, string> | null;
  kind: "ask" | "draw" | "duel" | "tables";
};

/** `released`: the next phone that gives this name takes the place. */
export type ListedStudent = {
  number: number;
  name: string;
  away: boolean;
  simulated: boolean;
  released: boolean;
  done: boolean;
};

/** A class as it is stored. Times are in seconds since 1970, and `current` is an activity's number. A flag that comes from SQLite is 0 or 1. */
export type RoomRow = {
  code: string;
  title: string;
  created: number;
  used: number;
  simulated: boolean | number;
  open: boolean | number;
  locked: boolean | number;
  hide_names: boolean | number;
  current: number | null;
};

export type ListedRoom = {
  code: string;
  title: string;
  created: number;
  used: number;
  simulated: boolean | number;
  open: boolean | number;
  locked: boolean | number;
  hide_names: boolean | number;
  current: number | null;
  students: number;
};

/** How phones reach a class. `local`: the address works on the teacher's computer only. `offline`: that is because it is on no network. `others`: further addresses of the computer, which the teacher may choose. */
export type Invitation = {
  address: string;
  url: string;
  qr: string;
  local: boolean;
  offline: boolean;
  others: Array<string>;
};

export type ShownRoom = {
  code: string;
  title: string;
  created: number;
  used: number;
  simulated: boolean | number;
  open: boolean | number;
  locked: boolean | number;
  hide_names: boolean | number;
  current: number | null;
  address: string;
  url: string;
  qr: string;
  local: boolean;
  offline: boolean;
  others: Array<string>;
};

export type ChoosingClass = {
  notice: import("./game.js").Notice | null;
  max_name: number;
  room: null;
  classes: Array<ListedRoom>;
};

export type Teaching = {
  notice: import("./game.js").Notice | null;
  max_name: number;
  room: ShownRoom;
  students: Array<ListedStudent>;
  activities: Array<ListedActivity>;
  activity: AskOnProjector | DrawOnProjector | DuelOnProjector | TablesOnProjector | null;
};

export type TeacherScreen = ChoosingClass | Teaching;
