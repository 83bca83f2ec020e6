// What somebody without a hand sees in its place, and their ways to a seat.

/** @import { Child, State, Table } from "../lib/types.js" */
import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dialog, toastError } from "../lib/notices.js";
import { isolated } from "../lib/pieces.js";
import { act, ensureName } from "../transport/player.js";
import { takeSeat } from "../transport/seating.js";
import { post } from "./seat-actions.js";

/** @param {Table} table */
const isAsking = (table) => table.requests.some((request) => request.yours);

export class Watching {
  #withdrawn = false;
  #refused = false;

  /** @param {() => void} reconnect  Greets the server again, with the key that a new player has just been given. */
  constructor(reconnect) {
    this.reconnect = reconnect;
  }

  /** @param {Table} before  @param {Table} now */
  follow(before, now) {
    if (isAsking(now) || now.your_seat !== null) this.#refused = false;
    else if (isAsking(before)) this.#refused = !this.#withdrawn;
  }

  /** @param {State} state  @returns {Child} */
  panel({ table, view, seat }) {
    if (seat !== null || !view) return null;
    const parts =
      table.your_seat === null
        ? [
            el("p", { role: "status" }, this.#standing(table, view.over)),
            el(
              "div",
              { class: "row" },
              !view.over && this.#seatButton(table),
              button(t("Already playing?"), explainDevices, { class: "small", "data-focus": "my-seat" }),
            ),
          ]
        : !view.over && [el("p", { role: "status" }, t("You have a seat, and come in at the next deal."))];
    return parts && el("div", { class: "watching" }, parts);
  }

  /** @param {Table} table  @param {boolean} over */
  #standing(table, over) {
    if (isAsking(table)) return t("You have asked for a seat. Waiting for a player to let you in…");
    if (this.#refused && !over) return t("You were not let in this time. You can go on watching.");
    return t("You are watching, so every hand is hidden from you.");
  }

  /** @param {Table} table */
  #seatButton(table) {
    const marks = { class: "small primary", "data-focus": "seat" };
    if (table.seats.some((seat) => seat.vacant))
      return button(t("Take a seat"), () => takeSeat(table.id, null).then(this.reconnect, toastError), marks);
    const withdraw = () => {
      this.#withdrawn = true;
      return post(table, "withdraw");
    };
    if (isAsking(table)) return button(t("Stop asking"), withdraw, { class: "small", "data-focus": "withdraw" });
    const hasBot = !table.daily && table.seats.some((seat) => seat.player !== "human");
    return hasBot && button(t("Ask for a seat"), () => this.#ask(table).catch(toastError), marks);
  }

  /** @param {Table} table */
  async #ask(table) {
    if (!(await ensureName())) return;
    const seat = await chooseBot(table);
    if (seat === undefined) return;
    this.#withdrawn = false;
    this.reconnect();
    await act(table.id, "ask", { seat });
  }
}

/** Let the watcher say which bot's seat they want, if there is a choice. @param {Table} table */
async function chooseBot({ seats, sides }) {
  const bots = [...seats.keys()].filter((seat) => seats[seat].player !== "human");
  if (bots.length === 1) return bots[0];
  /** @type {number | undefined} */
  let chosen;
  await dialog(t("Whose seat would you like?"), (close) => ({
    body: bots.map((seat) => {
      const partner = seats.find((_, other) => other !== seat && other % sides === seat % sides);
      const name = isolated(seats[seat].name);
      const label = partner ? t("{name}, partner of {partner}", { name, partner: isolated(partner.name) }) : name;
      const choose = () => {
        chosen = seat;
        close();
      };
      return button(label, choose, { "data-seat": seat });
    }),
  }));
  return chosen;
}

function explainDevices() {
  const text = t(
    "Your seat is kept by the browser in which you sat down. There, open People, choose Use another device, and open that link on this device.",
  );
  return dialog(t("Already playing?"), () => ({ body: [el("p", {}, text)] }));
}
