// Generated from flunkern_widgets/protocol/screens/parts.py by `python -m tools`.

/** Face down, it has no `cards`. */
export type HandScreen = {
  size: number;
  cards: Array<string> | null;
  value: string | null;
  disabled: boolean;
};

export type PileScreen = {
  size: number;
  top: string | null;
  claim: string | null;
};

export type RevealScreen = {
  claim: string;
  accused: string;
  accuser: string;
  outcome: import("./game.js").Outcome | null;
};
