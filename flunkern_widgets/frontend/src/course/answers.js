// A learner's answers. They live in the browser, which outlasts a kernel and a Binder session.

/** @import { Answer, KeptStep, Progress, Words } from "./types.js" */
/** @typedef {{ format: string, version: number, name: string, lessons: Progress[] }} Course */

const [KEY, FORMAT, VERSION] = ["flunkern.course", "flunkern-course", 1];
const SET_ASIDE = `${KEY}.damaged`;

/** Its message is the key of a text. */
export class Unreadable extends Error {}

/** @returns {Course} */
export const blank = () => ({ format: FORMAT, version: VERSION, name: "", lessons: [] });

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isObject = (/** @type {unknown} */ value) =>
  typeof value === "object" && !!value && !Array.isArray(value);
const isWords = (/** @type {Words} */ words) =>
  isText(words) || (isObject(words) && Object.values(words).every(isText));
const allOf = (/** @type {any} */ list, /** @type {(item: any) => boolean} */ fits) =>
  Array.isArray(list) && list.every((item) => item && fits(item));
const isAnswer = (/** @type {Answer} */ { asked, tries, status, chosen }) =>
  isWords(asked) && allOf(tries, isText) && isText(status) && allOf(chosen, isWords);
const isStep = (/** @type {KeptStep} */ { name, phase, answers }) =>
  isText(name) && isText(phase) && isObject(answers) && allOf(Object.values(answers), isAnswer);
const isProgress = (/** @type {Progress} */ { lesson, seed, title, steps }) =>
  isText(lesson) && isText(seed) && isWords(title) && allOf(steps, isStep);

/**
 * @param {string} json
 * @returns {Course}
 */
export function readCourse(json) {
  let course;
  try {
    course = JSON.parse(json);
  } catch {}
  if (course?.format === FORMAT && course.version > VERSION) throw new Unreadable("course.newer");
  const sound = course?.format === FORMAT && course.version === VERSION && isText(course.name);
  if (!sound || !allOf(course.lessons, isProgress)) throw new Unreadable("course.not_answers");
  return course;
}

const worth = (/** @type {Answer} */ { status, tries }) => (status === "open" ? 0 : 1000) + tries.length;

/**
 * Keeps the further of two answers, so that a second tab or an older file takes nothing away.
 * @param {Course} course
 * @param {Progress} fresh
 */
export function merge(course, fresh) {
  const old = course.lessons.find(({ lesson, seed }) => lesson === fresh.lesson && seed === fresh.seed);
  const steps = new Map(old?.steps.map((step) => [step.name, step]));
  for (const step of fresh.steps) {
    const before = steps.get(step.name);
    const further = Object.entries(before?.answers ?? {}).filter(
      ([name, answer]) => !Object.hasOwn(step.answers, name) || worth(answer) > worth(step.answers[name]),
    );
    const answers = { ...step.answers, ...Object.fromEntries(further) };
    steps.set(step.name, { ...step, done: step.done || !!before?.done, answers });
  }
  const later = (old?.at ?? 0) > (fresh.at ?? 0) ? old : fresh;
  const merged = { ...fresh, ...later, steps: [...steps.values()] };
  course.lessons = [...course.lessons.filter((other) => other !== old), merged];
}

/** @param {Progress} progress */
export function score({ steps }) {
  const asked = steps.flatMap((step) => (step.phase === "predict" ? [] : Object.values(step.answers)));
  return {
    steps: steps.length,
    done: steps.filter((step) => step.done).length,
    asked: asked.length,
    right: asked.filter((answer) => answer.status === "right").length,
  };
}

export class Shelf {
  /** @type {string | null} The key of a text that the learner should see. */
  trouble = null;
  /** What a browser without storage still has, until the page closes. */
  #course = blank();

  /** @param {() => Storage} storage Even asking for it can fail. */
  constructor(storage = () => localStorage) {
    this.storage = storage;
  }

  read() {
    if (this.trouble === "course.not_kept") return this.#course;
    try {
      const json = this.storage().getItem(KEY);
      this.#course = blank();
      try {
        if (json !== null) this.#course = readCourse(json);
      } catch {
        this.storage().setItem(SET_ASIDE, [this.setAside, json].filter(Boolean).join("\n"));
        this.storage().removeItem(KEY);
        this.trouble = "course.damaged";
      }
    } catch {
      this.trouble = "course.not_kept";
    }
    return this.#course;
  }

  /** @param {(course: Course) => void} change */
  change(change) {
    change(this.read());
    if (this.trouble === "course.not_kept") return;
    try {
      this.storage().setItem(KEY, JSON.stringify(this.#course));
    } catch {
      this.trouble = "course.not_kept";
    }
  }

  get setAside() {
    try {
      return this.storage().getItem(SET_ASIDE);
    } catch {
      return null;
    }
  }

  clear() {
    this.#course = blank();
    try {
      for (const key of [KEY, SET_ASIDE]) this.storage().removeItem(key);
    } catch {}
  }
}
