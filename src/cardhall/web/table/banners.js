// The lines above the table, and at the top of any dialog, that say what needs the player now.

/** @import { State, Table } from "../lib/types.js" */
import { button, classes, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isolated } from "../lib/pieces.js";
import { isMyTurn } from "./alerts.js";
import { clockFace } from "./clock.js";
import { goToRematch, ownSeat, post } from "./seat-actions.js";
import { amongFriends } from "./seats.js";

/** @typedef {{kind: string, text: string, id?: string, actions?: [string, () => unknown][], timed?: boolean}} Banner */

const MOST = 3;

/** The banners for a state, the most pressing first.
 * @param {State} state  @param {boolean} idle  Whether the seat to move has had its time.  @param {string[]} news
 * @returns {Banner[]} */
export function bannersFor(state, idle, news) {
  const { table, view } = state;
  const told = news.slice(-1).map((text) => ({ kind: "news", text }));
  if (!view) return [];
  if (view.over) return [...rematchBanners(table), ...told];
  if (!ownSeat(table)) return told;
  return [...ownBanners(table), ...told, ...requestBanners(table).slice(0, 1), ...idleBanners(state, idle)];
}

/** A dialog hides the table, so it must say whose turn it is. @param {State} state  @returns {Banner[]} */
export function turnBanners(state) {
  const [friends, timed] = [amongFriends(state.table), Boolean(state.table.clock)];
  if (!isMyTurn(state) || !(friends || timed)) return [];
  return [{ kind: "turn", text: friends ? t("It is your turn. The others are waiting.") : t("Your turn"), timed }];
}

/** @param {Table} table  @returns {Banner[]} */
function ownBanners(table) {
  const seat = ownSeat(table);
  if (seat?.handed_over) {
    const takeBack = () => post(table, "take-back");
    return [{ kind: "handed-over", text: t("A bot is playing for you."), actions: [[t("I'm back"), takeBack]] }];
  }
  return seat?.timed_out ? [{ kind: "timed-out", text: t("Your time ran out, so a bot made your last move.") }] : [];
}

/** @param {{name: string, bot: boolean}} person */
export function askerName({ name, bot }) {
  const shown = isolated(name || t("A guest"));
  return bot ? t("{name} (a bot)", { name: shown }) : shown;
}

/** @param {Table} table  @returns {Banner[]} */
export function requestBanners(table) {
  return table.requests.map((request) => ({
    kind: "request",
    id: request.id,
    text: t("{name} asks to play in place of the bot {bot}.", {
      name: askerName(request),
      bot: isolated(table.seats[request.seat].name),
    }),
    actions: [
      [t("Let in"), () => post(table, "admit", { request: request.id })],
      [t("Not now"), () => post(table, "admit", { request: request.id, allow: false })],
    ],
  }));
}

/** @param {State} state  @param {boolean} idle  @returns {Banner[]} */
function idleBanners({ table, view }, idle) {
  if (ownSeat(table)?.handed_over) return [];
  return table.seats.flatMap((each, seat) => {
    const late = table.clock ? each.timed_out || (table.listed && each.vacant) : idle && seat === view?.turn;
    const botPlays = each.player !== "human" || each.handed_over || each.away || each.playing_out;
    if (!late || botPlays || seat === table.your_seat) return [];
    const name = isolated(each.name);
    const reason = table.clock ? t("{name} ran out of time.", { name }) : t("{name} has not moved yet.", { name });
    const [text, label] = each.vacant
      ? [t("A seat is still empty."), t("Give it to a bot")]
      : [reason, t("Let the bot play for {name}", { name })];
    return [{ kind: "idle", id: String(seat), text, actions: [[label, () => post(table, "hand-over", { seat })]] }];
  });
}

/** @param {Table} table  @returns {Banner[]} */
function rematchBanners(table) {
  if (!table.rematch) return [];
  const text = table.rematch_started ? t("The rematch has begun.") : t("A rematch is waiting.");
  const label = ownSeat(table) ? t("Join the rematch") : t("Watch the rematch");
  return [{ kind: "rematch", text, actions: [[label, () => goToRematch(table)]] }];
}

/** @param {Banner[]} banners  @param {number} [most] */
export function bannerList(banners, most = MOST) {
  if (!banners.length) return null;
  const lines = banners.slice(0, most).map(({ kind, id = "", text, actions = [], timed }) => {
    const buttons = actions.map(([label, press], index) =>
      button(label, press, { class: classes("small", !index && "primary"), "data-focus": `${kind}-${id}-${index}` }),
    );
    return el(
      "div",
      { class: "banner", "data-kind": kind },
      el("p", {}, text),
      timed && clockFace(),
      buttons.length > 0 && el("div", { class: "row" }, buttons),
    );
  });
  return el("div", { class: "banners" }, lines);
}
