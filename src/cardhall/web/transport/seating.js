// Getting a seat from the server. One request at a time, or a double click would open two tables or take two seats.

import { keepSeats, recall, remember } from "../lib/storage.js";
import { request } from "./api.js";
import { requireKey } from "./identity.js";
import { act, ensureName } from "./player.js";

let asking = false;

/** @param {() => Promise<{id: string} | null>} open  Gets a seat at a table, or null if the player thinks better of it. */
export async function goToTable(open) {
  if (asking) return;
  asking = true; // It stays set while the next page loads.
  try {
    const table = await open();
    if (table) location.assign(`/t/${table.id}`);
    else asking = false;
  } catch (error) {
    asking = false;
    throw error;
  }
}

/** Open a table with the player in its first human seat. @param {string} path  @param {object} wanted */
export async function openTable(path, wanted) {
  const { id, token, seat } = await request(path, wanted, await requireKey());
  keepSeats({ [id]: { token, seat, claimed: true } });
  return { id };
}

/** Sit with strangers: at this table if it still has a seat, or else at another.
 * @param {string} game  @param {string} [table] */
export function sitWithPeople(game, table) {
  return goToTable(async () => {
    if (!(await ensureName())) return null;
    const { id, token, seat } = await request(`/api/lobby/${game}`, { table }, await requireKey());
    if (token) keepSeats({ [id]: { token, seat, claimed: true } });
    remember("secondChoice", table && table !== id ? id : null);
    return { id };
  });
}

/** Whether the player got this table in place of one that had filled. @param {string} id */
export const isSecondChoice = (id) => recall("secondChoice", "") === id;

/** @param {string} id  @param {number | null} seat  Null for any that is free. */
export async function takeSeat(id, seat) {
  if (asking) return;
  asking = true;
  try {
    if (await ensureName()) await act(id, "join", { seat });
  } finally {
    asking = false;
  }
}
