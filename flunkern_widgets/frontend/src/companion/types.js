/**
 * What each tab is given.
 * @typedef {object} Companion
 * @property {import("../ui/host.js").Host} host
 * @property {import("./evenings.js").Evenings | undefined} evenings Unless Python gave the players.
 * @property {import("../screens/companion.js").CompanionScreen} screen
 * @property {(person: number) => string} name
 * @property {(person: number) => unknown} badge The avatar and the name.
 * @property {(tab: string) => void} open
 */
export {};
