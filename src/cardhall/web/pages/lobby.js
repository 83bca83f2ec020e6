// The lobby on the front page: the listed tables that have a seat free.

/** @import { Game, Options } from "../lib/types.js" */
import { button, el } from "../lib/dom.js";
import { counted, t } from "../lib/i18n.js";
import { refill, toastError } from "../lib/notices.js";
import { askerName } from "../table/banners.js";
import { request } from "../transport/api.js";
import { myTables } from "../transport/identity.js";
import { sitWithPeople } from "../transport/seating.js";
import { duration } from "./duration.js";
import { chooseGame } from "./game-choice.js";
import { usualValue, valueText } from "./rules.js";
import { way } from "./way.js";

/**
 * @typedef {object} ListedTable
 * @property {string} id
 * @property {string} game
 * @property {Options} options
 * @property {number} clock
 * @property {number} players
 * @property {{name: string, bot: boolean}[]} waiting
 * @property {number[]} free
 */

const BETWEEN_LOOKS = 4000; // milliseconds
const MOST_IN_SIGHT = 3;

/** @type {ListedTable[]} */
let tables = [];
let unfolded = false;
let timer = 0;
let draw = () => {};

/** Fetch the list, and again and again while the tab is in sight. */
export async function watchLobby() {
  clearTimeout(timer);
  if (document.hidden) return;
  // A list that cannot be fetched is not shown, since its seats may have gone.
  const found = await request("/api/lobby").catch(() => ({ tables: [] }));
  if (JSON.stringify(found.tables) !== JSON.stringify(tables)) {
    tables = found.tables;
    draw();
  }
  clearTimeout(timer);
  timer = setTimeout(watchLobby, BETWEEN_LOOKS);
}

/** The player's own tables are among their unfinished games. */
const othersTables = () => tables.filter(({ id }) => !myTables().some((own) => own.id === id));

/** The list, which is hidden while it is empty. @param {Game[]} games */
export function lobby(games) {
  const section = el("section", { class: "lobby", "aria-label": t("Lobby") });
  draw = () => {
    const rows = othersTables().map((table) => row(table, games));
    const folded = rows.splice(MOST_IN_SIGHT);
    const fold = el(
      "details",
      { open: unfolded, ontoggle: () => (unfolded = fold.open) },
      el(
        "summary",
        { "data-focus": "more-tables" },
        counted(folded.length, "{count} more table", "{count} more tables"),
      ),
      el("ul", {}, folded),
    );
    refill(section, [el("h2", {}, t("Lobby")), el("ul", {}, rows), folded.length > 0 && fold]);
    section.hidden = !rows.length;
  };
  draw();
  document.addEventListener("visibilitychange", watchLobby);
  return section;
}

/** @param {ListedTable} table  @param {Game[]} games */
function row(table, games) {
  const game = /** @type {Game} */ (games.find(({ name }) => name === table.game));
  const names = table.waiting.map(askerName).join(", ");
  const free = t("{free} of {count} seats free", { free: table.free.length, count: table.players });
  const sit = () => sitWithPeople(game.name, table.id).catch(toastError);
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("b", {}, game.title),
      el("span", { class: "free" }, free),
      el("small", {}, names),
      el("small", {}, terms(table, game)),
    ),
    button(t("Join"), sit, {
      "data-focus": `join-${table.id}`,
      "aria-label": t("Join {game} with {names}", { game: game.title, names }),
    }),
  );
}

/** The clock, and every house rule that is not the usual one. @param {ListedTable} table  @param {Game} game */
function terms({ options, clock }, game) {
  const changed = game.options
    .filter((option) => option.name !== "players" && `${options[option.name]}` !== `${usualValue(option, options)}`)
    .map((option) => `${option.label}: ${valueText(option, options)}`);
  const rules = changed.length ? changed : [t("Standard rules")];
  return [...rules, t("{time} a move", { time: duration(clock) })].join(" · ");
}

/** @param {Game[]} games */
export const peopleButton = (games) =>
  way("people", t("Play with people"), t("Sit with whoever is here."), () => playWithPeople(games));

/** @param {Game[]} games */
function playWithPeople(games) {
  /** @param {Game} game */
  const note = (game) => {
    const { length } = othersTables()
      .filter((table) => table.game === game.name)
      .flatMap((table) => table.waiting.filter(({ bot }) => !bot));
    return length > 0 && el("b", {}, t("{count} waiting", { count: length }));
  };
  const about = t(
    "You sit with whoever is waiting, or open a table for the next to come. The rules are the standard ones, with a clock.",
  );
  return chooseGame(t("Play with people"), about, games, (game) => sitWithPeople(game.name), note);
}
