// What the server says of today's deals (docs/server.md).

/** @import { Options, View } from "../lib/types.js" */

/**
 * @typedef {{score: number, lead: number}} Outcome
 * @typedef {Outcome & {id: string, state: "playing" | "ranked" | "late" | "left", place?: number | null}} Entry
 * @typedef {{day: string, ends_in: number, streak: number, entries: Record<string, Entry>}} Today
 *
 * @typedef {object} Results
 * @property {string} day
 * @property {string} yesterday
 * @property {number | null} ends_in  Null for a day that is over.
 * @property {Options} options
 * @property {number} deals
 * @property {number} players
 * @property {(Outcome & {place: number, name: string, yours: boolean})[]} leaders
 * @property {Entry | null} you
 *
 * @typedef {{place: number, seat: number, you: string[], expert: string[], view: View}} Parting
 * @typedef {{round: number, you: Outcome, expert: Outcome, parted: Parting | null}} Deal
 * @typedef {Outcome & {deals: Deal[]}} Comparison  The outcome is the expert's.
 */

export {};
