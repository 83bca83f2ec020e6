// A table before its first deal: the link to share, the seats, and the house rules.

/** @import { TableSocket } from "../transport/socket.js" */
/** @import { Game, State, Table } from "../lib/types.js" */
import { button, el } from "../lib/dom.js";
import { counted, listOf, t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { showPage } from "../lib/input.js";
import { confirm, toastError } from "../lib/notices.js";
import { isolated } from "../lib/pieces.js";
import { ratedText } from "../table/rated.js";
import { amongFriends } from "../table/seats.js";
import { leaveTable } from "../transport/player.js";
import { isSecondChoice } from "../transport/seating.js";
import { showDeviceLink } from "./device-link.js";
import { duration } from "./duration.js";
import { heading } from "./heading.js";
import { invitation } from "./invitation.js";
import { askName, nameField } from "./name.js";
import { houseRules, showRules } from "./rules.js";
import { chairs, seatingAdvice, seatRequests, swapPartnersButton } from "./waiting-seats.js";

const BOTS_OFFERED_AFTER = 15_000; // milliseconds of waiting for strangers

let botsOffered = false;
/** @type {(() => void) | null} */
let redrawLatest = null;

/** Return whether to offer bots yet. If not, the room is drawn again when it is time. @param {() => void} redraw */
function offerBots(redraw) {
  const offer = () => {
    botsOffered = true;
    if (document.querySelector(".waiting-room")) redrawLatest?.();
  };
  if (!redrawLatest) setTimeout(offer, BOTS_OFFERED_AFTER);
  redrawLatest = redraw;
  return botsOffered;
}

/**
 * @param {Game} game  @param {State} state  @param {TableSocket} link  @param {string | null} trouble  With the link.
 * @param {() => unknown} [ready]  Tells the server that the player is ready for a rematch.
 * @returns {HTMLElement}
 */
export function waitingRoom(game, state, link, trouble, ready) {
  const { table } = state;
  const seated = table.your_seat !== null;
  if (seated && !amongFriends(table)) {
    return el("main", { class: "page narrow" }, el("h1", {}, game.title), el("p", {}, trouble ?? t("Shuffling…")));
  }
  const redraw = () => showPage(waitingRoom(game, state, link, trouble, ready));
  const maySit = table.seats.some((seat) => seat.vacant || seat.player !== "human");
  const invite = seated && invitation(game.title, table.id);
  const inviteLast = table.previous || table.listed;
  const mayStart = seated && (!table.listed || offerBots(redraw));
  const status = trouble ?? seatingAdvice(table) ?? strangersAdvice(table) ?? advice(table);
  return el(
    "main",
    { class: "page narrow waiting-room" },
    heading(
      table.previous ? t("{game}: rematch", { game: game.title }) : game.title,
      iconButton("rules", t("Rules"), () => showRules(game, table)),
    ),
    !inviteLast && invite,
    !seated && maySit && nameField(),
    el("p", { role: "status", class: trouble && "problem" }, status),
    chairs(table, link, redraw),
    seated && seatRequests(table),
    seated && [mayStart && startButton(table, link, ready), ownButtons(table)],
    watchers(table),
    inviteLast && invite,
    el("h2", {}, t("House rules")),
    houseRules(game, table),
    el("p", { class: "quiet" }, timeRules(table)),
    el("p", { class: "quiet" }, ratedText(table)),
  );
}

/** @param {Table} table */
function strangersAdvice({ id, listed, seats, your_seat: mine }) {
  if (!listed || mine === null || !seats.some((seat) => seat.vacant)) return null;
  if (botsOffered) return t("Seats are still free. Wait on, or start with bots in them.");
  return isSecondChoice(id)
    ? t("That table had just filled, so here is another. Waiting for more players…")
    : t("This table is in the lobby. Waiting for more players…");
}

/** @param {Table} table */
function advice({ seats, previous, your_seat: mine }) {
  if (mine !== null && !previous) return t("The game starts once everybody is here.");
  if (mine !== null) {
    return seats[mine].ready
      ? t("The game starts once everybody is ready.")
      : t("Swap seats if you like, and then press Ready.");
  }
  if (seats.some((seat) => seat.vacant)) return t("Give your name and pick a seat, or stay to watch.");
  if (seats.some((seat) => seat.player !== "human")) return t("Ask for a bot's seat, or stay to watch.");
  return t("The table is full. Stay to watch.");
}

/** @param {Table} table  @param {TableSocket} link  @param {() => unknown} [ready] */
function startButton({ seats, previous, your_seat: mine }, link, ready) {
  if (previous && ready && mine !== null && !seats[mine].ready) {
    return button(t("Ready"), ready, { class: "primary", "data-focus": "ready", "data-next": true });
  }
  const label = seats.some((seat) => seat.vacant) ? t("Start, with bots in the empty seats") : t("Start now");
  return button(label, () => link.send({ type: "start" }), { class: !previous && "primary", "data-focus": "start" });
}

/** @param {Table} table */
function ownButtons(table) {
  const leave = async () => {
    if (await confirm(t("Give up your seat at this table?"), t("Leave"))) await leaveTable(table.id).catch(toastError);
  };
  return el(
    "div",
    { class: "row even" },
    swapPartnersButton(table),
    button(t("Change my name"), askName, { "data-focus": "rename" }),
    button(t("Use another device"), () => showDeviceLink(table.id), { "data-focus": "device" }),
    button(t("Leave"), leave, { "data-focus": "leave" }),
  );
}

/** @param {Table} table */
function watchers(table) {
  const names = table.watchers.filter(Boolean).map(isolated);
  const strangers = table.watchers.length - names.length;
  if (strangers) names.push(counted(strangers, "{count} guest", "{count} guests"));
  return names.length > 0 && el("p", { class: "quiet onlookers" }, t("Watching: {names}", { names: listOf(names) }));
}

/** @param {Table} table */
function timeRules({ clock, idle_after: idle, away_after: away }) {
  const slow = clock
    ? t("You have {time} for each move. When it runs out, a bot makes that move.", { time: duration(clock) })
    : t("There is no clock, but if somebody does not move for {time}, the others may let a bot play for them.", {
        time: duration(idle ?? away),
      });
  const absent = t("If somebody is away for {time}, a bot plays for them until they return.", { time: duration(away) });
  return `${slow} ${absent}`;
}
