// The data that Python sends: see the `screen` methods in sessions/.

/**
 * @typedef {{ name: string, bot: string | null, number?: number }} Seat `number` is a student's whose name is hidden.
 * @typedef {{ type: "play", seat: number, card: string | null, claim: string, named: boolean, face_up: boolean }} Play
 * @typedef {{ card: string, claim: string, double: boolean, verdict: string, count: number, owed: number }} Outcome
 * @typedef {Outcome & { type: "accusation", seat: number, accused: number, taker: number, ran_out: number,
 *   taken: string[] | null }} Accusation
 * @typedef {{ type: "concession", seat: number, winner: number }} Concession
 * @typedef {Play | Accusation | Concession} GameEvent
 * @typedef {{ winners: number[], reason: string, points: number[] }} Result
 * @typedef {{ key: string, values: Record<string, string | number>, number: number }} Notice
 *
 * @typedef {object} Scene
 * @property {Seat[]} seats
 * @property {number | null} viewer
 * @property {string[]} hand
 * @property {string[][] | null} hands All of them, in a demonstration.
 * @property {string[]} legal_moves
 * @property {number[]} hand_sizes
 * @property {number} draw_size
 * @property {number} discard_size
 * @property {number} turn
 * @property {number} previous
 * @property {number} direction
 * @property {string | null} claim
 * @property {boolean} accusable
 * @property {boolean} reshuffled
 * @property {string | null} top
 * @property {Result | null} result
 * @property {number} moves
 * @property {boolean} [own_device] The other people have screens of their own.
 * @property {Record<number, string>} [reasons] Why a bot made a move, in a replay.
 * @property {number[]} [unnoticed] The moves that were lies and passed, in a replay.
 * @property {GameEvent[]} log The latest events, oldest first.
 *
 * @typedef {{ seats: Seat[], open_hands: boolean, cast: string[], max_name: number }} Setup
 *
 * @typedef {{ state: number, deal: number, notice: Notice | null, showing: string, home: string }} Screen
 * @typedef {Screen & TablePart} TableScreen
 * @typedef {Screen & ReplayPart} ReplayScreen
 * @typedef {Screen & TutorialPart} TutorialScreen
 *
 * @typedef {{ asking: boolean, estimate: number | null, lie: number, truth: number, bomb: number, forced: number,
 *   bomb_rate: number, exact: boolean, counted: Record<string, number>, gain: number | null, loss: number | null }} Advice
 * @typedef {{ on: boolean, asks: boolean, bluff: number, advice: Advice | null }} CoachScreen
 * @typedef {{ number: number, move: string, other: string, chance: number, other_chance: number, noise: number,
 *   lie: number | null, verdict: string, own: string | null, met: string | null }} Decision
 * @typedef {{ seat: number, slice: number, total: number, skipped: number, judged: number, verdicts: Record<string, number>,
 *   top: Decision[], worlds: number, bluff: number, calibration: Record<string, number>[] }} ReviewScreen
 *
 * @typedef {object} ReplayPart
 * @property {boolean} branched A game that was played on from here is still running.
 * @property {ReviewScreen | null} review
 * @property {Scene | null} scene
 * @property {string[]} examples
 * @property {number} length
 * @property {number | null} seat
 * @property {boolean} quiz
 * @property {boolean} asking
 * @property {number[][]} sizes A move's number, then each hand's size after it.
 * @property {[number, string][]} accusations
 * @property {number[]} unnoticed
 *
 * @typedef {Record<string, string>} Caption A text by language.
 * @typedef {number | { seats: number[] } | { cards: number } | { card: string } | { vegetable: string }} Fact
 *
 * @typedef {object} TutorialPart
 * @property {Scene} scene
 * @property {"bot" | "move" | "answer" | "next"} waits_for
 * @property {{ id: string, title: Caption, steps: number }[]} chapters
 * @property {string} chapter
 * @property {number} step
 * @property {Caption} say
 * @property {Caption | null} why
 * @property {Record<string, Fact>} facts
 * @property {string | null} point
 * @property {string | null} hint
 * @property {{ seat: number | null, cards: number | null, tried: boolean }[]} options
 * @property {boolean} praised
 * @property {boolean} show_me
 * @property {boolean} ours
 * @property {boolean} resumes
 * @property {boolean} at_end
 *
 * @typedef {object} TablePart
 * @property {"move" | "bot" | "handover" | null} waits_for
 * @property {CoachScreen} coach
 * @property {boolean} hints
 * @property {{ move: string, key: string } | null} hint
 * @property {string} speed
 * @property {Setup} setup
 * @property {Scene | null} scene
 */

export {};
