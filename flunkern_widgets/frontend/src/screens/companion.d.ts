// Generated from flunkern_widgets/protocol/screens/companion.py by `python -m tools`.

/** For a bomb there is no `count`. */
export type Ruling = {
  card: string;
  claim: string;
  double: boolean;
  verdict: string;
  count: number | null;
  taker: string;
  winner: string | null;
};

export type Dealing = {
  players: number;
  deck: number;
  vegetables: number;
  hand: number;
  draw: number;
  spare: number;
};

export type Facts = {
  hand_sizes: Array<number>;
  draw_size: number;
  discard_size: number;
  turn: number;
  direction: number;
  claim: string | null;
  accusable: boolean;
  reshuffled: boolean;
};

export type Following = {
  scene: import("./game.js").Scene;
  people: Array<number>;
  facts: Facts;
  in_game: number;
  over: boolean;
  out: Array<number>;
  last_card: boolean;
  lone_double: boolean;
  done: number;
  undone: number;
  corrected: boolean;
  afresh: boolean;
  advice: import("./play.js").Advice | null;
};

export type Statistic = {
  person: number;
  caught: import("./game.js").Rate;
  right: import("./game.js").Rate;
};

export type CountedHand = {
  person: number;
  points: number | null;
  cards: Array<string>;
};

export type ScoredGame = {
  seats: Array<number>;
  points: Array<number>;
  winners: Array<number>;
};

export type Total = {
  person: number;
  points: number;
  games: number;
  wins: number;
  leads: boolean;
};

export type PadScreen = {
  counts: Array<CountedHand>;
  editing: number | null;
  games: Array<ScoredGame>;
  totals: Array<Total>;
};

export type Doubted = {
  key: string;
  move: string;
  overrulable: boolean;
};

/** The answer to a private hand: sharper odds, or the key of a text that says why not. */
export type Peek = {
  advice?: import("./play.js").Advice | null;
  refused?: string;
};

/** `replaced` is the file of the evening that has just given way to this one. */
export type CompanionScreen = {
  notice: import("./game.js").Notice | null;
  replaced: string | null;
  names: Array<string>;
  seats: Array<number>;
  known_names: Array<string>;
  remembers: boolean;
  max_name: number;
  begun: boolean;
  faces: Array<string>;
  setups: Array<Dealing>;
  ruling: Ruling | null;
  pad: PadScreen;
  just_scored: number | null;
  follow: Following;
  earlier_games: number;
  bluff: number;
  doubt: Doubted | null;
  statistics: Record<string, Array<Statistic>>;
};
