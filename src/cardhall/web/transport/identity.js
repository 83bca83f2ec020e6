// Who plays in this browser: a secret key, and what the server knows of its holder.

import { changeSettings, forgetPlayer, keepSeats, mySeats, recall, remember, settings } from "../lib/storage.js";
import { Refusal, request } from "./api.js";

const CLAIMS_AT_ONCE = 200;

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} game
 * @property {number} seat
 * @property {boolean} started
 * @property {boolean} over
 * @property {boolean} rated
 * @property {number | null} turn
 * @property {number} first_round
 * @property {number} rounds
 * @property {number[]} winners
 * @property {string[]} names
 * @property {number[]} people
 * @property {number} updated
 * @property {string | null} daily
 *
 * @typedef {{name: string, tables: Listing[]}} Profile
 */

/** @type {Profile} */
let profile = { name: "", tables: [] };

export const myTables = () => profile.tables;

/** It is read at each use, so that all tabs go by the same key. */
export const myKey = () => recall("key", /** @type {string | undefined} */ (undefined));

/** @param {unknown} error  @param {...string} codes */
const refusedWith = (error, ...codes) => error instanceof Refusal && codes.includes(error.code ?? "");

/** With a key, have the server keep it in a cookie. Without one, get the cookie's.
 * @param {string} [key]  @returns {Promise<string | null>} */
const cookie = async (key) => (await request("/api/me/cookie", {}, key)).key;

/** Return null if the server does not know the key. Any other failure is thrown.
 * @param {string} key  @returns {Promise<Profile | null>} */
export const profileOf = (key) =>
  request("/api/me", undefined, key).catch((error) => (refusedWith(error, "wrong-key") ? null : Promise.reject(error)));

/** Find this browser's player, in its storage or else in its cookie. Return whether there is one. */
export async function findPlayer() {
  const stored = myKey();
  if (stored) {
    const [found] = await Promise.all([profileOf(stored), cookie(stored).catch(() => null)]);
    if (found) return settle(found);
  }
  const kept = await cookie();
  const found = kept && (await profileOf(kept));
  if (!found) return false;
  storeKey(kept);
  return settle(found);
}

/** Find this browser's player, or make one. A failure is thrown, and leaves the stored key as it was. */
export async function loadPlayer() {
  const before = myKey();
  if (await findPlayer()) return;
  const makeUnlessMade = async () => {
    const made = myKey() === before && (await request("/api/players", {})).key;
    // Another tab may have made a player in the meantime. There are locks only over HTTPS, so this is checked again.
    if (!made || myKey() !== before) return false;
    storeKey(made);
    await Promise.all([cookie(made).catch(() => null), settle({ name: "", tables: [] })]);
    return true;
  };
  const made = await (navigator.locks?.request("cardhall.player", makeUnlessMade) ?? makeUnlessMade());
  if (!made) await findPlayer();
}

/** Get the key, even if no player could be made when the page loaded. */
export async function requireKey() {
  if (!myKey()) await loadPlayer();
  return myKey();
}

/** Play as another player from now on, who gets the seats whose tokens are here. @param {string} key  @param {Profile} found */
export async function becomePlayer(key, found) {
  storeKey(key);
  await Promise.all([cookie(key).catch(() => null), settle(found)]);
}

/** @param {string} name */
export async function rename(name) {
  profile = await request("/api/me", { name }, await requireKey());
  changeSettings({ name: profile.name });
}

export async function deletePlayer() {
  await request("/api/me/delete", {}, myKey());
  forgetPlayer();
}

/** Ask the server for the list of tables again. */
export async function refreshTables() {
  profile = await request("/api/me", undefined, myKey());
}

/** Every stored seat has to be claimed for a new key. @param {string} key */
function storeKey(key) {
  keepSeats(Object.fromEntries(Object.entries(mySeats()).map(([id, { token, seat }]) => [id, { token, seat }])));
  remember("key", key);
}

/** Take the player's name, and give them the name and the seats that only this browser knows of. @param {Profile} found */
async function settle(found) {
  profile = found;
  await claimSeats();
  if (profile.name) changeSettings({ name: profile.name });
  else if (settings.name) {
    await rename(settings.name).catch((error) => {
      if (refusedWith(error, "bad-name", "name-too-long")) changeSettings({ name: "" });
    });
  }
  return true;
}

async function claimSeats() {
  const waiting = Object.entries(mySeats()).filter(([, place]) => place?.token && !place.claimed);
  for (let first = 0; first < waiting.length; first += CLAIMS_AT_ONCE) {
    const batch = waiting.slice(first, first + CLAIMS_AT_ONCE);
    const tokens = Object.fromEntries(batch.map(([id, { token }]) => [id, token]));
    profile = await request("/api/me/seats", { tokens }, myKey());
    const claimed = batch.map(([id, place]) => {
      const second = (tiedSeatAt(id) ?? place.seat) !== place.seat;
      return [id, { ...place, claimed: true, second }];
    });
    keepSeats(Object.fromEntries(claimed));
  }
}

/** @param {string} id */
const tiedSeatAt = (id) => profile.tables.find((table) => table.id === id)?.seat;

/** The seat that this browser had at a table when the page loaded. @param {string} id */
export function mySeatAt(id) {
  const place = mySeats()[id];
  return place?.second ? place.seat : (tiedSeatAt(id) ?? place?.seat);
}

/** Stop using a table's own token if it no longer holds a second seat there. @param {string} id */
export async function checkSecondSeat(id) {
  const place = mySeats()[id];
  if (!place?.second) return;
  const seat = await request(`/api/tables/${id}?rounds=0`, undefined, place.token).then(
    (snapshot) => snapshot.table.your_seat,
    (error) => (refusedWith(error, "wrong-token") ? null : place.seat),
  );
  keepSeats({ [id]: { ...place, seat: seat ?? place.seat, second: seat !== null && seat !== tiedSeatAt(id) } });
}

// Another tab has changed the player, so this one's list and socket are somebody else's.
addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key === "cardhall.key" && oldValue && newValue) location.reload();
});
