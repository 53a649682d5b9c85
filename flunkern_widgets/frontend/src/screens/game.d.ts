// Generated from flunkern_widgets/protocol/screens/game.py by `python -m tools`.

export type Notice = {
  key: string;
  values: Record<string, string | number | Record<string, string>>;
};

/** A count with its 95% interval. */
export type Rate = {
  hits: number;
  trials: number;
  low: number;
  high: number;
  mark?: number;
};

export type Sitter = {
  name: string;
  bot: string | null;
  number?: number;
};

export type PlayEvent = {
  type: "play";
  seat: number;
  card: string | null;
  claim: string;
  named: boolean;
  face_up: boolean;
};

export type Outcome = {
  card: string;
  claim: string;
  double: boolean;
  verdict: string;
  count: number;
  owed: number;
};

export type AccusationEvent = {
  card: string;
  claim: string;
  double: boolean;
  verdict: string;
  count: number;
  owed: number;
  type: "accusation";
  seat: number;
  accused: number;
  taker: number;
  ran_out: number;
  taken: Array<string> | null;
};

export type ConcessionEvent = {
  type: "concession";
  seat: number;
  winner: number;
};

export type GameEvent = PlayEvent | AccusationEvent | ConcessionEvent;

export type GameResult = {
  winners: Array<number>;
  reason: string;
  points: Array<number>;
};

/** `log` has the latest events, oldest first, and `hands` every hand in a demonstration. A replay adds `reasons` for bots' moves and the lies that went `unnoticed`, both by a move's number. */
export type Scene = {
  seats: Array<Sitter>;
  viewer: number | null;
  hand: Array<string>;
  hands: Array<Array<string>> | null;
  legal_moves: Array<string>;
  hand_sizes: Array<number>;
  draw_size: number;
  discard_size: number;
  turn: number;
  previous: number;
  direction: number;
  claim: string | null;
  accusable: boolean;
  reshuffled: boolean;
  top: string | null;
  result: GameResult | null;
  moves: number;
  log: Array<PlayEvent | AccusationEvent | ConcessionEvent>;
  own_device?: boolean;
  reasons?: Record<number, string>;
  unnoticed?: Array<number>;
};
