// All the games that a player has finished, a page at a time.

/** @import { Game } from "../../lib/types.js" */
/** @import { Listing } from "../../transport/identity.js" */
import { percent } from "../../coach/advice.js";
import { button, el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { toastError } from "../../lib/notices.js";
import { ratingChange } from "../../table/rated.js";
import { request } from "../../transport/api.js";
import { myKey } from "../../transport/identity.js";
import { select } from "../fields.js";
import { dateText, row, standing, titleOf } from "../my-games.js";

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {string} game
 * @property {number} seat
 * @property {number} ended
 * @property {boolean} won
 * @property {boolean} gave_up
 * @property {number | null} change
 * @property {number | null} accuracy
 * @property {Listing | null} table  Null once the host has deleted it.
 */

export class ResultList {
  /** @type {Result[]} */
  #results = [];
  /** @type {string | null} */
  #next = null;
  #only = "";
  #asked = 0;

  /** @param {Game[]} games  @param {() => void} redraw */
  constructor(games, redraw) {
    this.games = games;
    this.redraw = redraw;
  }

  /** Fetch the next page, or the first of one game's. @param {string} [only]  Empty for every game. */
  async more(only) {
    const [asked, before, game] = [++this.#asked, only === undefined && this.#next, only ?? this.#only];
    const query = new URLSearchParams({ ...(game && { game }), ...(before && { before }) });
    const page = await request(`/api/me/games?${query}`, undefined, myKey());
    if (asked !== this.#asked) return;
    [this.#results, this.#next, this.#only] = [[...(before ? this.#results : []), ...page.games], page.next, game];
    this.redraw();
    // The keyboard goes on from the first of the new games.
    if (before) document.getElementById(`result-${page.games[0]?.id}`)?.querySelector("a")?.focus();
  }

  /** @param {Game[]} played */
  section(played) {
    const menu = [
      { value: "", label: t("Every game") },
      ...played.map(({ name, title }) => ({ value: name, label: title })),
    ];
    const filter = select(menu, this.#only, (name) => this.more(name).catch(toastError), "only");
    filter.setAttribute("aria-label", t("Which game"));
    filter.dataset.focus = "only";
    const rows = this.#results.map((result) => Object.assign(this.#row(result), { id: `result-${result.id}` }));
    return el(
      "section",
      { class: "listed results" },
      el("header", {}, el("h2", {}, t("Finished games")), played.length > 1 && filter),
      el("ul", {}, rows),
      this.#next && button(t("Show more"), () => this.more().catch(toastError), { "data-focus": "more-results" }),
    );
  }

  /** @param {Result} result */
  #row({ table, seat, game, ended, won, gave_up: gaveUp, change, accuracy }) {
    const outcome = [
      accuracy !== null && el("small", {}, t("{share} accurate", { share: percent(accuracy, 0) })),
      gaveUp ? t("Given up") : table ? standing({ ...table, seat }) : won ? t("Won") : t("Lost"),
      change !== null && ratingChange(change),
    ];
    if (table) return row({ ...table, seat, updated: ended }, this.games, null, outcome);
    const title = el("b", {}, titleOf({ game }, this.games));
    const note = el("small", {}, `${t("No longer kept")} · ${dateText(ended)}`);
    return el("li", {}, el("a", {}, title, el("span", { class: "standing" }, outcome), note));
  }
}
