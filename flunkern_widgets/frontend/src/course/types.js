/**
 * A text in every language, or one that is the same in all.
 * @typedef {Record<string, string> | string} Words
 *
 * What a drawing may use. It gets its geometry from Python, scaled to run from 0 to 1.
 * @typedef {object} Context
 * @property {import("../ui/texts.js").Translate} t
 * @property {(words: Words | null | undefined) => string} say
 * @property {(action: string, value?: unknown) => void} act
 * @property {(control: string, at: number, notches?: number[]) => void} drag
 *
 * @typedef {{ title: Words | null, ticks: [number, Words][] }} Axis
 * @typedef {{ at: number, label: Words }} Pin
 * @typedef {{ head: Words[], rows: Words[][] }} Table
 *
 * @typedef {object} Control
 * @property {"slider" | "choice" | "switch"} type
 * @property {string} name
 * @property {Words} label
 * @property {number} place
 * @property {number} last
 * @property {Words} shown
 * @property {{ label: Words, art: string | false }[]} options
 *
 * @typedef {object} Quiz
 * @property {string} name
 * @property {{ name: string, status: string }[]} all
 * @property {Words} ask
 * @property {"chance" | "number" | "count" | "choice"} kind
 * @property {Words[]} options
 * @property {boolean} guess
 * @property {number} most
 * @property {"open" | "right" | "guessed" | "shown"} status
 * @property {string[]} tries
 * @property {Words | null} says
 * @property {boolean} may_give_up
 * @property {Words | null} guessed
 * @property {Words | null} solution
 * @property {Words | null} why
 *
 * @typedef {object} StepScreen
 * @property {string | null} name
 * @property {string | null} phase
 * @property {boolean} locked
 * @property {boolean} bare Questions without a picture.
 * @property {boolean} beside
 * @property {boolean} busy
 * @property {{ type: string }[]} panels
 * @property {Control[]} controls
 * @property {{ action: string, value: unknown, label: Words, main: boolean, off: boolean, art?: string }[]} buttons
 * @property {{ name: string, label: Words, shown: Words, ways: Words[] }[]} figures
 * @property {Table | null} table
 * @property {Words | null} remark
 * @property {Words | null} caption
 * @property {Words | null} assumes
 * @property {Quiz | null} quiz
 *
 * @typedef {{ asked: Words, tries: string[], status: string, chosen: Words[] }} Answer
 * @typedef {{ name: string, phase: string, done: boolean, answers: Record<string, Answer> }} KeptStep
 * @typedef {{ lesson: string, seed: string, title: Words, place: number, steps: KeptStep[], at?: number }} Progress
 */
export {};
