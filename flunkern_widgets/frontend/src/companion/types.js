// The companion's screen: see sessions/companion.py.

/**
 * @typedef {import("../ui/rate.js").Rate} Rate
 * @typedef {{ person: number, caught: Rate, right: Rate }} Statistic
 * @typedef {{ hand_sizes: number[], draw_size: number, discard_size: number, turn: number, direction: number,
 *   claim: string | null, accusable: boolean, reshuffled: boolean }} Facts
 * @typedef {{ card: string, claim: string, double: boolean, verdict: string, count: number | null, taker: string }} Ruling
 *
 * @typedef {object} Following
 * @property {import("../play/types.js").Scene} scene
 * @property {number[]} people
 * @property {Facts} facts
 * @property {number} in_game
 * @property {boolean} over
 * @property {number[]} out
 * @property {boolean} last_card
 * @property {boolean} lone_double
 * @property {number} done
 * @property {number} undone
 * @property {boolean} corrected
 * @property {boolean} afresh
 * @property {import("../play/types.js").Advice | null} advice
 *
 * @typedef {object} Pad
 * @property {{ person: number, points: number | null, cards: string[] }[]} counts
 * @property {number | null} editing
 * @property {number | null} just_scored
 * @property {{ seats: number[], points: number[], winners: number[] }[]} games
 * @property {{ person: number, points: number, games: number, wins: number, leads: boolean }[]} totals
 *
 * @typedef {object} CompanionScreen
 * @property {number} state
 * @property {boolean} keeps
 * @property {boolean} restored
 * @property {string} kept
 * @property {string | null} replaced
 * @property {import("../play/types.js").Notice | null} notice
 * @property {string[]} names
 * @property {number[]} seats
 * @property {string[]} known_names
 * @property {boolean} remembers
 * @property {number} max_name
 * @property {boolean} begun
 * @property {string[]} faces
 * @property {Record<string, number>[]} setups
 * @property {Ruling | null} ruling
 * @property {Pad} pad
 * @property {Following} follow
 * @property {number} earlier_games
 * @property {number} bluff
 * @property {{ key: string, move: string, overrulable: boolean } | null} doubt
 * @property {Record<string, Statistic[]>} statistics
 *
 * What each tab is given.
 * @typedef {object} Desk
 * @property {import("../ui/host.js").Host} host
 * @property {import("./keeper.js").Keeper} keeper
 * @property {CompanionScreen} screen
 * @property {(person: number) => string} name
 * @property {(person: number) => unknown} badge The avatar and the name.
 * @property {(tab: string) => void} open
 */
export {};
