/**
 * A text in every language, or one that is the same in all.
 * @typedef {import("../screens/drawings.js").Cell} Words
 *
 * What a drawing may use. It gets its geometry from Python, scaled to run from 0 to 1.
 * @typedef {object} Context
 * @property {import("../ui/texts.js").Translate} t
 * @property {(words: Words | null | undefined) => string} say
 * @property {(action: string, value?: unknown) => void} act
 * @property {(control: string, at: number, notches?: number[]) => void} drag
 *
 * @typedef {{ asked: Words, tries: string[], status: string, chosen: Words[] }} Answer
 * @typedef {{ name: string, phase: string, done: boolean, answers: Record<string, Answer> }} KeptStep
 * @typedef {{ lesson: string, seed: string, title: Words, place: number, steps: KeptStep[], at?: number }} Progress
 */
export {};
