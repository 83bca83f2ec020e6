// The dialog that lists who plays and who watches, with the ways to step away and to leave.

/** @import { Child, State, Table } from "../lib/types.js" */
import { button, el } from "../lib/dom.js";
import { counted, listOf, t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { dialog, refill } from "../lib/notices.js";
import { isolated } from "../lib/pieces.js";
import { showDeviceLink } from "../pages/device-link.js";
import { linkField } from "../pages/fields.js";
import { bannerList, requestBanners } from "./banners.js";
import { remarkButtons } from "./remarks.js";
import { isAwaited, leave, leaveLabel, ownSeat, post } from "./seat-actions.js";
import { amongFriends, botLabel, isConnectedBot, presenceNote } from "./seats.js";

export class People {
  #list = el("div", { class: "people" });
  #listed = "";

  /** @param {(message: Record<string, unknown>) => boolean} send */
  constructor(send) {
    this.send = send;
  }

  /** Keep the dialog's list up to date, also while it is open. @param {State} state */
  follow({ table, view }) {
    const listed = JSON.stringify([table, view?.over]);
    if (listed !== this.#listed) refill(this.#list, roster(table, Boolean(view?.over)));
    this.#listed = listed;
  }

  /** The button of the bar, with the number of watchers. @param {State} state */
  tool(state) {
    const watchers = { "data-watchers": state.table.watchers.length || null };
    return iconButton("people", t("People"), () => this.#show(state), watchers);
  }

  /** @param {State} state */
  #show({ table, view, seat }) {
    const [own, friends, over] = [ownSeat(table), amongFriends(table), Boolean(view?.over)];
    return dialog(t("People"), (close) => {
      /** @param {string} label  @param {() => unknown} press */
      const closing = (label, press) =>
        button(label, () => {
          close();
          press();
        });
      const stepAway = () => post(table, "hand-over", { seat: table.your_seat });
      return {
        body: [
          friends && seat !== null && remarkButtons(this.send, close),
          this.#list,
          !table.daily && el("h3", {}, t("Invite somebody")),
          !table.daily && linkField(t("The table's link")),
          own && closing(t("Use another device"), () => showDeviceLink(table.id)),
        ],
        buttons:
          own && (!over || isAwaited(table))
            ? [
                friends && !over && !own.handed_over && closing(t("Step away"), stepAway),
                closing(leaveLabel(table), () => leave(table, over)),
              ]
            : undefined,
      };
    });
  }
}

/** @param {Table} table  @param {boolean} over  @returns {Child[]} */
function roster(table, over) {
  const seats = table.seats.map((seat, number) => {
    const note = seat.player === "human" ? presenceNote(seat, over) : botLabel(seat.player);
    const missed = seat.stand_in_moves ?? 0;
    const notes = [
      number === table.your_seat && t("your seat"),
      isConnectedBot(seat) && t("bot"),
      note,
      missed > 0 && counted(missed, "{count} move by the stand-in", "{count} moves by the stand-in"),
    ].filter(Boolean);
    return el("li", {}, el("bdi", {}, seat.name), el("small", {}, notes.join(" · ")));
  });
  const named = table.watchers.filter(Boolean).map(isolated);
  const guests = table.watchers.length - named.length;
  const names = listOf(guests ? [...named, counted(guests, "{count} guest", "{count} guests")] : named);
  return [
    el("ul", {}, seats),
    el("p", { class: "quiet" }, names ? t("Watching: {names}", { names }) : t("Nobody is watching.")),
    // The first request is in the banner at the top of the dialog.
    ownSeat(table) && bannerList(requestBanners(table).slice(1), Infinity),
  ];
}
