// The seats of a waiting table, and the ways to take, ask for, swap and free them.

/** @import { TableSocket } from "../transport/socket.js" */
/** @import { Table } from "../lib/types.js" */
import { button, classes, el, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { confirm, toastError } from "../lib/notices.js";
import { isolated } from "../lib/pieces.js";
import { askerName } from "../table/banners.js";
import { botLabel, hasPartners, isConnectedBot } from "../table/seats.js";
import { act, credentialFor, ensureName } from "../transport/player.js";
import { takeSeat } from "../transport/seating.js";

const SWAP_ICON = "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4";

/** The first of two seats to be swapped. @type {number | null} */
let picked = null;
/** Partners are swapped with the left and the right neighbour in turn, which goes through every pairing. */
let swapStep = 1;
/** @type {"asking" | "withdrawn" | "refused" | null} */
let asked = null;

/** What a watcher needs to know of their request, or a seated person of a swap under way. @param {Table} table */
export function seatingAdvice({ requests, your_seat: seat }) {
  if (requests.some((request) => request.yours)) asked ??= "asking";
  else asked = seat === null && (asked === "asking" || asked === "refused") ? "refused" : null;
  if (seat !== null) return picked === null ? null : t("Now pick the seat to swap it with.");
  if (asked === "refused") return t("You were not let in this time. Stay to watch, or ask again.");
  return asked ? t("You have asked for a seat. Waiting for an answer…") : null;
}

/** @param {Table} table  @param {TableSocket} link  @param {() => void} redraw */
export function chairs(table, link, redraw) {
  const rows = table.seats.map(({ name, vacant }, number) => {
    const partners = hasPartners(table);
    return el(
      "li",
      { class: classes(number === table.your_seat && "mine", partners && (number % 2 ? "them" : "us")) },
      el(
        "div",
        {},
        el("bdi", { class: classes(vacant && "quiet") }, vacant ? t("empty seat") : name),
        notes(table, number),
      ),
      table.your_seat === null
        ? watcherButton(table, number, link)
        : [seatedButton(table, number, link), !table.listed && swapButton(table, number, redraw)],
    );
  });
  return el("ol", { class: "chairs" }, rows);
}

/** @param {Table} table  @param {number} number */
function notes(table, number) {
  const { player, vacant, connected, ready } = table.seats[number];
  const person = player === "human" && !vacant;
  const words = [
    hasPartners(table) && t("team {number}", { number: (number % table.sides) + 1 }),
    player !== "human" && botLabel(player),
    isConnectedBot(table.seats[number]) && t("bot"),
    person && !connected && t("offline"),
    person && connected && !ready && table.previous && t("not ready yet"),
  ].filter(Boolean);
  const mark = person && ready && [words.length > 0 && " · ", el("b", { class: "ready" }, t("ready"))];
  return el("small", {}, words.join(" · "), mark);
}

/** @param {string} label  @param {number} number  @param {() => unknown} press  @param {boolean} [primary] */
const seatButton = (label, number, press, primary) =>
  button(
    label,
    async () => {
      try {
        await press();
      } catch (error) {
        toastError(error);
      }
    },
    { class: classes("small", primary && "primary"), "data-focus": `${label}-${number}`, "data-seat": number },
  );

/** @param {Table} table  @param {number} number  @param {TableSocket} link */
function watcherButton({ id, seats, requests }, number, link) {
  /** A socket that opened before there was a player has to say who it is. @param {() => Promise<unknown>} step */
  const asPlayer = (step) => async () => {
    const before = credentialFor(id);
    await step();
    if (credentialFor(id) !== before) link.open();
  };
  const sit = () => takeSeat(id, number);
  const ask = async () => {
    if (!(await ensureName())) return;
    if (asked !== "asking") asked = null;
    await act(id, "ask", { seat: number });
  };
  const withdraw = () => {
    asked = "withdrawn";
    return act(id, "withdraw");
  };
  if (seats[number].vacant) return seatButton(t("Sit here"), number, asPlayer(sit), true);
  if (seats[number].player === "human") return null;
  return requests.some((request) => request.yours && request.seat === number)
    ? seatButton(t("Withdraw"), number, withdraw)
    : seatButton(t("Ask for this seat"), number, asPlayer(ask));
}

/** @param {Table} table  @param {number} number  @param {TableSocket} link */
function seatedButton({ id, seats, previous, listed, your_seat: mine }, number, link) {
  const { name, player, vacant, connected } = seats[number];
  if (vacant) return seatButton(t("Sit here"), number, () => link.send({ type: "sit", seat: number }));
  // At a listed table, the server frees the seat of somebody who has gone.
  if (listed || player !== "human" || connected || number === mine) return null;
  const question = previous
    ? t("{name} is not here. Give their seat to a bot?", { name: isolated(name) })
    : t("{name} is not here. Free their seat for somebody else?", { name: isolated(name) });
  const free = async () => (await confirm(question, t("Free the seat"))) && act(id, "remove", { seat: number });
  return seatButton(t("Free the seat"), number, free);
}

/** @param {Table} table  @param {number} number  @param {() => void} redraw */
function swapButton(table, number, redraw) {
  const press = () => {
    const first = picked;
    picked = first === null ? number : null;
    redraw();
    if (first !== null && first !== number) act(table.id, "swap", { seats: [first, number] }).catch(toastError);
  };
  const { name, vacant } = table.seats[number];
  const label = t("Swap places: {name}", { name: vacant ? t("empty seat") : isolated(name) });
  const picture = svg(
    "svg",
    { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" },
    svg("path", { d: SWAP_ICON }),
  );
  return button(picture, press, {
    class: classes("tool", picked !== null && picked !== number && "offered"),
    "aria-label": label,
    title: label,
    "aria-pressed": picked === number,
    "data-focus": `swap-${number}`,
  });
}

/** @param {Table} table */
export function swapPartnersButton(table) {
  const { id, seats, sides, your_seat: mine } = table;
  if (mine === null || table.listed || !hasPartners(table)) return null;
  const swap = () => {
    swapStep = -swapStep;
    const pair = [mine + sides, mine + sides + swapStep].map((seat) => seat % seats.length);
    act(id, "swap", { seats: pair }).catch(toastError);
  };
  return button(t("Swap partners"), swap, { "data-focus": "swap-partners" });
}

/** Those who ask for a seat, for the seated people to answer. @param {Table} table */
export function seatRequests({ id, requests, seats }) {
  const rows = requests.map((request) => {
    /** @param {boolean} allow */
    const answer = (allow) => () => act(id, "admit", { request: request.id, allow }).catch(toastError);
    const names = { name: askerName(request), bot: isolated(seats[request.seat].name) };
    return el(
      "li",
      {},
      el("p", {}, t("{name} would like to play in place of {bot}.", names)),
      el(
        "div",
        { class: "row" },
        button(t("Not now"), answer(false), { class: "small", "data-focus": `refuse-${request.id}` }),
        button(t("Let in"), answer(true), { class: "small primary", "data-focus": `admit-${request.id}` }),
      ),
    );
  });
  return rows.length > 0 && el("ul", { class: "asking", "aria-live": "polite" }, rows);
}
