// The data that Python sends: see sessions/scene.py and sessions/table.py.

/**
 * @typedef {{ name: string, bot: string | null }} Seat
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
 * @property {GameEvent[]} log The latest events, oldest first.
 *
 * @typedef {{ seats: Seat[], open_hands: boolean, cast: string[], max_name: number }} Setup
 *
 * @typedef {object} TableScreen
 * @property {number} state
 * @property {number} deal
 * @property {"move" | "bot" | "handover" | null} waits_for
 * @property {Notice | null} notice
 * @property {string} speed
 * @property {Setup} setup
 * @property {Scene | null} scene
 */

export {};
