// Generated from flunkern_widgets/protocol/screens/live_student.py by `python -m tools`.

export type Person = import("./live.js").Classmate | import("./live.js").SeatedBot;

/** `state` counts the student's answers, and `own` is the latest. */
export type AskOnPhone = {
  number: number;
  status: string;
  kind: "ask";
  state: number;
  question: import("./live.js").Asked;
  open: boolean;
  own: Record<string, string> | null;
  right: boolean | null;
};

/** `state` counts the hands drawn, and `counts` has how many of the vegetable each held. */
export type DrawOnPhone = {
  number: number;
  status: string;
  kind: "draw";
  state: number;
  vegetable: string;
  ask: Record<string, string>;
  allowed: number;
  size: number;
  hand: Array<string> | null;
  counts: Array<number>;
};

/** `stood_in`: a bot made this student's move. */
export type PastRound = {
  outcome: string;
  own: boolean;
  card: string | null;
  gain: number;
  stood_in: boolean;
};

/** `payoffs` are the card's if kept, if believed and if accused. `last` has the latest round first. */
export type DuelOnPhone = {
  number: number;
  status: string;
  kind: "duel";
  state: number;
  claim: string;
  other: import("./live.js").Classmate | import("./live.js").SeatedBot;
  round: number;
  rounds: number;
  score: number;
  over: boolean;
  drawing: boolean;
  laid: boolean;
  card: string | null;
  payoffs: Array<number> | null;
  last: Array<PastRound>;
};

/** `again`: the student has asked for another game. `stood_in` counts the moves a bot made for them. */
export type TableOnPhone = {
  number: number;
  status: string;
  table: number;
  state: number;
  game: number;
  over: boolean;
  people: Array<import("./live.js").Classmate | import("./live.js").SeatedBot>;
  scene: import("./game.js").Scene;
  kind: "tables";
  again: boolean;
  stood_in: number;
};

/** The student joined while the duel or the tables were not running. Only this has no `state`. */
export type Unseated = {
  number: number;
  status: string;
  kind: "duel" | "tables";
};

/** `note` is the teacher's. `asking`: the student has asked for help. */
export type PacedOnPhone = {
  number: number;
  status: string;
  state: number;
  within: [number, number];
  note: string | null;
  asking: boolean;
};

/** `prose` is HTML, for the step on show. While it is `busy`, more frames come by themselves. */
export type LessonOnPhone = {
  number: number;
  status: string;
  state: number;
  within: [number, number];
  note: string | null;
  asking: boolean;
  kind: "lesson";
  title: Record<string, string>;
  prose: Record<string, string>;
  lesson: import("./lesson.js").LessonScreen;
  busy: boolean;
};

export type TutorialOnPhone = {
  number: number;
  status: string;
  state: number;
  within: [number, number];
  note: string | null;
  asking: boolean;
  kind: "tutorial";
  tutorial: import("./play.js").TutorialScreen;
  done: Array<string>;
};

export type OnPhone = AskOnPhone | DrawOnPhone | DuelOnPhone | TableOnPhone | Unseated | LessonOnPhone | TutorialOnPhone;

export type NeedsCode = {
  stage: "code";
  notice: import("./game.js").Notice | null;
};

/** `hands_in`: the student is in a class that has done a lesson, and can take their answers away. */
export type ClassFound = {
  hands_in: boolean;
  notice: import("./game.js").Notice | null;
  code: string;
  title: string;
  simulated: boolean;
  max_name: number;
};

export type NeedsName = {
  hands_in: boolean;
  notice: import("./game.js").Notice | null;
  code: string;
  title: string;
  simulated: boolean;
  max_name: number;
  stage: "name";
  locked: boolean;
};

/** `hidden`: the projector shows numbers in place of names. */
export type Joined = {
  hands_in: boolean;
  notice: import("./game.js").Notice | null;
  code: string;
  title: string;
  simulated: boolean;
  max_name: number;
  stage: "in";
  me: import("./live.js").Classmate;
  hidden: boolean;
  activity: AskOnPhone | DrawOnPhone | DuelOnPhone | TableOnPhone | Unseated | LessonOnPhone | TutorialOnPhone | null;
};

export type ClassOver = {
  hands_in: boolean;
  notice: import("./game.js").Notice | null;
  code: string;
  title: string;
  simulated: boolean;
  max_name: number;
  stage: "over";
};

export type StudentScreen = NeedsCode | NeedsName | Joined | ClassOver;
