// What a player can do about the seats of a running or finished table.

/** @import { Table } from "../lib/types.js" */
import { dailyUrl, giveUpDaily } from "../daily/wording.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { confirm, toastError } from "../lib/notices.js";
import { act, leaveTable } from "../transport/player.js";
import { goToTable } from "../transport/seating.js";
import { withCost } from "./rated.js";
import { amongFriends } from "./seats.js";

/** Post to a route of the table. Its effect comes back on the socket.
 * @param {Table} table  @param {string} route  @param {object} [body] */
export const post = (table, route, body) => act(table.id, route, body).catch(toastError);

/** The player's own seat, unless they have left it. @param {Table} table */
export function ownSeat(table) {
  const seat = table.your_seat === null ? undefined : table.seats[table.your_seat];
  return seat?.left ? undefined : seat;
}

/** Whether a rematch would wait for this player. @param {Table} table */
export const isAwaited = (table) => amongFriends(table) && Boolean(ownSeat(table)) && !table.rematch_started;

/** @param {Table} table */
export const leaveLabel = (table) => (amongFriends(table) ? t("Leave the table") : t("Give up"));

/** @param {Table} table  @param {boolean} over */
export async function leave(table, over) {
  const question = over
    ? t("A bot will take your place in the rematch, so that nobody waits for you.")
    : amongFriends(table)
      ? t("A bot will take your seat for good, and the others will play on.")
      : table.daily
        ? giveUpDaily()
        : t("You cannot come back to this game.");
  if (await confirm(withCost(question, table.rated && !over), leaveLabel(table)))
    await leaveTable(table.id).catch(toastError);
}

/** What follows a finished game: the rematch, or the results of today's deals. @param {Table} table  @param {object} marks */
export function nextStep(table, marks) {
  if (table.daily) {
    const link = { ...marks, class: "button primary", href: dailyUrl(table.game, table.daily) };
    return el("a", link, t("Compare your result"));
  }
  const rematch = { ...marks, class: "primary open-rematch" };
  return ownSeat(table) && button(t("Rematch"), () => goToRematch(table), rematch);
}

/** Go to the rematch. A seated player opens it if nobody has yet. @param {Table} table */
export function goToRematch(table) {
  const open = async () => (ownSeat(table) ? act(table.id, "rematch") : { id: table.rematch });
  return goToTable(open).catch(toastError);
}
