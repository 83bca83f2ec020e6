// The front page's lists of the player's games.

/** @import { Child, Game } from "../lib/types.js" */
/** @import { Listing } from "../transport/identity.js" */
import { giveUpDaily } from "../daily/wording.js";
import { button, el } from "../lib/dom.js";
import { counted, t } from "../lib/i18n.js";
import { iconLink } from "../lib/icons.js";
import { confirm, toastError } from "../lib/notices.js";
import { isolated } from "../lib/pieces.js";
import { withCost } from "../table/rated.js";
import { recordLink } from "../transport/download.js";
import { myTables, refreshTables } from "../transport/identity.js";
import { act } from "../transport/player.js";

const MOST_IN_SIGHT = 3;
const MOST_FINISHED = 3;
const RECENT = 7 * 86_400; // After this many seconds, friends are no longer waiting at a table.

let unfolded = false;

/** @param {boolean} over */
const latestFirst = (over) =>
  myTables()
    .filter((table) => table.over === over)
    .sort((one, other) => other.updated - one.updated);

/** @param {Listing} table */
const withFriends = (table) => table.people.length > 1 || !table.started;

/** Recent games with friends and the latest game alone are in sight, and the rest are folded away.
 * @param {Game[]} games  @param {() => void} redraw */
export function unfinishedGames(games, redraw) {
  const tables = latestFirst(false);
  if (!tables.length) return null;
  const live = tables.filter((table) => withFriends(table) && table.updated > tables[0].updated - RECENT);
  const alone = tables.filter((table) => !withFriends(table)).slice(0, 1);
  const inSight = [...live.slice(0, MOST_IN_SIGHT - alone.length), ...alone];
  const folded = tables.filter((table) => !inSight.includes(table));
  /** @param {Listing[]} some */
  const list = (some) =>
    el(
      "ul",
      {},
      some.map((table) => row(table, games, leaveButton(table, games, redraw))),
    );
  const more = counted(folded.length, "{count} more unfinished game", "{count} more unfinished games");
  const fold = el(
    "details",
    { open: unfolded, ontoggle: () => (unfolded = fold.open) },
    el("summary", { "data-focus": "more" }, more),
    list(folded),
  );
  const title = el("h2", {}, t("Unfinished games"));
  return el("section", { class: "listed" }, title, list(inSight), folded.length > 0 && fold);
}

/** @param {Game[]} games */
export function finishedGames(games) {
  const rows = latestFirst(true)
    .slice(0, MOST_FINISHED)
    .map((table) => row(table, games));
  const all = el("a", { class: "all-games", href: "/me" }, t("All your games, and your ratings"));
  const title = el("h2", {}, t("Finished games"));
  return rows.length > 0 && el("section", { class: "listed" }, title, el("ul", {}, rows), all);
}

/** @param {{game: string}} table  @param {Game[]} games */
export const titleOf = (table, games) => games.find((game) => game.name === table.game)?.title ?? table.game;

/** @param {Listing} table  @param {Game[]} games  @param {() => void} redraw */
function leaveButton(table, games, redraw) {
  const game = titleOf(table, games);
  const label = withFriends(table) ? t("Leave") : t("Give up");
  const question = table.daily
    ? giveUpDaily()
    : !table.started
      ? t("Give up your seat at this table?")
      : withFriends(table)
        ? t("Leave this game of {game}? A bot takes your seat, and the others play on.", { game })
        : t("Give up this game of {game}? You cannot come back to it.", { game });
  const leave = async () => {
    if (!(await confirm(withCost(question, table.rated), label))) return;
    // The list is fetched after a refusal too, since the seat may have been given up on another device.
    await act(table.id, "leave").catch(toastError);
    await refreshTables().then(redraw, toastError);
  };
  return button(label, leave, { class: "small", "data-focus": `leave-${table.id}` });
}

/** @param {number} time */
export const dateText = (time) =>
  new Date(time * 1000).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {Listing} table  @param {Game[]} games  @param {Child} [last]  @param {Child[]} [outcome] */
export function row(table, games, last, outcome = [standing(table)]) {
  const when = dateText(table.updated);
  const friends = table.people.filter((seat) => seat !== table.seat).map((seat) => table.names[seat]);
  const bots = table.started
    ? table.names.filter((_, seat) => seat !== table.seat && !table.people.includes(seat))
    : [];
  const others = table.daily ? t("Today's deals") : [...friends, ...bots].map(isolated).join(", ");
  const download = recordLink(table);
  /** @param {string} name */
  const focus = (name) => ({ "data-focus": `${name}-${table.id}` });
  return el(
    "li",
    {},
    el(
      "a",
      { href: `/t/${table.id}`, ...focus("open") },
      el("b", {}, titleOf(table, games)),
      el("span", { class: "standing" }, outcome),
      el("small", {}, others ? `${others} · ${when}` : when),
    ),
    table.rounds > 0 &&
      iconLink("review", t("Review the game"), `/review/${table.id}?seat=${table.seat}`, focus("review")),
    table.rounds > 0 &&
      table.over &&
      iconLink("download", t("Download the record"), download.href, { ...download, ...focus("download") }),
    last,
  );
}

/** @param {Listing} table */
export function standing({ started, over, winners, names, turn, rounds, seat, first_round: first }) {
  if (!started) return t("Waiting for players");
  if (!over) return turn === seat ? t("Your turn") : t("Round {number}", { number: first + rounds });
  return winners.length === names.length ? t("Drawn") : winners.includes(seat) ? t("Won") : t("Lost");
}
