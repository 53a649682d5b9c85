// The teacher's screen: see classroom/desk.py.

/**
 * @typedef {import("../../course/types.js").Words} Words
 * @typedef {import("../common.js").Person} Person
 * @typedef {Person & { number: number, done: boolean, simulated: boolean, released: boolean }} Listed
 * @typedef {{ code: string, title: string, created: number, simulated: number, open: number, locked: number,
 *   hide_names: number, students: number }} Stored
 * @typedef {Stored & { address: string, url: string, qr: string, local: boolean }} Room
 * @typedef {{ number: number, kind: string, status: string, title: Words | null }} Entry
 * @typedef {Entry & Record<string, any>} Activity
 *
 * @typedef {object} DeskScreen
 * @property {import("../../play/types.js").Notice | null} notice
 * @property {number} max_name
 * @property {Room | null} room
 * @property {Stored[]} classes
 * @property {Listed[]} students
 * @property {Entry[]} activities
 * @property {Activity | null} activity
 *
 * What each part of the teacher's page is given.
 * @typedef {object} Desk
 * @property {import("../../ui/host.js").Host} host
 * @property {DeskScreen} screen
 * @property {(intent: object) => Promise<any>} send
 * @property {(kind: string, settings?: object) => Promise<any>} start
 * @property {((file: string) => void) | undefined} replay Only where there is a kernel for it.
 */
export {};
