// One game's deals on one day: the way in, or your result, and the table of results.

/** @import { Child, Game } from "../lib/types.js" */
/** @import { Entry, Outcome, Results } from "./types.js" */
import { button, classes, el } from "../lib/dom.js";
import { counted, t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { showPage } from "../lib/input.js";
import { refill, toastError } from "../lib/notices.js";
import { settings } from "../lib/storage.js";
import { heading } from "../pages/heading.js";
import { askName } from "../pages/name.js";
import { showRules } from "../pages/rules.js";
import { total } from "../table/sides.js";
import { request } from "../transport/api.js";
import { myKey, requireKey } from "../transport/identity.js";
import { goToTable } from "../transport/seating.js";
import { comparison } from "./comparison.js";
import { dailyUrl, dayText, leadText, nextDeals } from "./wording.js";

const SOON = 15 * 60; // With fewer seconds left in the day, a player is warned that they may not finish in time.

/** @param {Game} game */
export async function showDaily(game) {
  const day = new URLSearchParams(location.search).get("day");
  const path = `/api/daily/${game.name}${day ? `?${new URLSearchParams({ day })}` : ""}`;
  /** @type {Results} */
  const results = await request(path, undefined, myKey());
  const isToday = results.ends_in !== null;
  const board = el("section", { class: "daily-results" });
  const giveName = async () => {
    if (await askName()) await request(path, undefined, myKey()).then(drawBoard, toastError);
  };
  /** @param {Results} now */
  const drawBoard = (now) => refill(board, ranking(now, giveName));
  drawBoard(results);
  const rules = iconButton("rules", t("Rules"), () => showRules(game, results));
  const when = [dayText(results.day), results.ends_in !== null && nextDeals(results.ends_in)].filter(Boolean);
  const earlier = isToday ? t("Yesterday's results") : t("The day before");
  showPage(
    el(
      "main",
      { class: "page narrow daily" },
      heading(isToday ? t("Today's deals") : t("Earlier deals"), rules),
      el("div", {}, el("h2", {}, game.title), el("p", { class: "quiet" }, when.join(" · "))),
      ownPart(game, results),
      board,
      el(
        "div",
        { class: "row even" },
        el("a", { class: "button", href: dailyUrl(game.name, results.yesterday) }, earlier),
        !isToday && el("a", { class: "button", href: dailyUrl(game.name) }, t("Today's deals")),
      ),
    ),
  );
}

/** @param {Game} game  @param {Results} results  @returns {Child} */
function ownPart(game, results) {
  const { you, ends_in: left } = results;
  if (you?.state === "ranked" || you?.state === "late") return comparison(game, results, you);
  if (you?.state === "left") return el("p", {}, t("You gave up these deals, so you are not ranked."));
  if (!you && left === null) return null;
  const enter = () => goToTable(async () => request(`/api/daily/${game.name}`, {}, await requireKey()));
  const about = counted(
    results.deals,
    "Everybody plays the same {count} deal, in the same seat, against the same bots.",
    "Everybody plays the same {count} deals, in the same seat, against the same bots.",
  );
  const warning =
    left === null
      ? t("This day is over. You can still finish, but you will not be ranked.")
      : left < SOON && t("The day is nearly over. To be ranked, finish before the new deals come.");
  return el(
    "section",
    { class: "daily-card" },
    el("p", {}, about),
    el("p", {}, t("You have one try, with no hints and no undo. It takes about five minutes.")),
    warning && el("p", { class: "warning" }, warning),
    you
      ? el("a", { class: "button primary", href: `/t/${you.id}` }, t("Go on playing"))
      : button(t("Play"), () => enter().catch(toastError), { class: "primary" }),
  );
}

/** @param {Results} results  @param {() => unknown} giveName  @returns {Child[]} */
function ranking({ leaders, players, you, ends_in: left }, giveName) {
  const title = el("h2", {}, t("Results"));
  if (!players) {
    const nobody = left === null ? t("Nobody finished these deals in time.") : t("Nobody has finished yet.");
    return [title, el("p", { class: "quiet" }, nobody)];
  }
  const own = you?.place && !leaders.some((each) => each.yours);
  const rows = own ? [...leaders, { ...you, name: settings.name, yours: true }] : leaders;
  const columns = [t("ranking|Place"), t("ranking|Player"), t("Total"), t("ranking|Lead")];
  const head = columns.map((text) => el("th", { scope: "col" }, text));
  return [
    title,
    el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows.map(row))),
    el(
      "p",
      { class: "quiet" },
      counted(players, "{count} player is ranked.", "{count} players are ranked."),
      " ",
      t("A lead is how many points better a side did than the others, on average."),
    ),
    Boolean(you?.place) && !settings.name && button(t("Put your name on the list"), giveName),
  ];
}

/** @param {Outcome & Pick<Entry, "place"> & {name: string, yours: boolean}} entry */
function row({ place, name, score, lead, yours }) {
  const who = name ? el("bdi", {}, name) : el("i", {}, yours ? t("You") : t("No name"));
  return el(
    "tr",
    { class: classes(yours && "mine"), "aria-current": yours || null },
    el("td", {}, String(place)),
    el("th", { scope: "row" }, who),
    el("td", {}, total(score)),
    el("td", {}, el("b", {}, leadText(lead))),
  );
}
