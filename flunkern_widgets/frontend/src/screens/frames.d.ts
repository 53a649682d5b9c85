// Generated from flunkern_widgets/protocol/screens/frames.py by `python -m tools`.

/** What came of one message. With neither `failed` nor `stale`, it went through. */
export type Reply = {
  request?: number;
  failed?: import("./game.js").Notice;
  stale?: boolean;
  answer?: unknown;
};

/** `busy` asks for a `more`. A `snapshot` comes only if the browser is to keep it. */
export type Frame = {
  request?: number;
  failed?: import("./game.js").Notice;
  stale?: boolean;
  answer?: unknown;
  state: number;
  screen: unknown;
  busy: boolean;
  snapshot?: unknown;
};
