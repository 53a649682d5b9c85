// Generated from flunkern_widgets/protocol/screens/paced.py by `python -m tools`.

export type StepScreen = import("./step.js").OpenStep | import("./step.js").LockedStep;

export type Need = {
  student: number;
  place: number;
  reason: Record<string, string>;
  asking: boolean;
};

/** One student's work on one step. `note` is the teacher's, until the student has read it. */
export type OpenCell = {
  student: number;
  place: number;
  answers: Array<import("./results.js").Answered>;
  says: Record<string, string> | null;
  step: import("./step.js").OpenStep | import("./step.js").LockedStep | null;
  tutorial: import("./play.js").TutorialScreen | null;
  note: string | null;
};

/** The trials of so many `students` on one picture. */
export type Pool = {
  place: number;
  students: number;
  step: import("./step.js").OpenStep;
};

/** For the teacher alone. Only the `view` that is open is filled in. `pools` are places of steps. */
export type Overview = {
  view: string;
  rows: Array<import("./results.js").Row>;
  needs: Array<Need>;
  cell: OpenCell | null;
  questions: Array<import("./results.js").QuestionResult>;
  pools: Array<number>;
  pool: Pool | null;
};

/** How many are at each step. */
export type ProgressSlide = {
  type: "progress";
  counts: Array<number>;
};

export type QuestionSlide = {
  type: "question";
  question: import("./results.js").QuestionResult;
};

export type PoolSlide = {
  place: number;
  students: number;
  step: import("./step.js").OpenStep;
  type: "pool";
};

export type Slide = ProgressSlide | QuestionSlide | PoolSlide;
