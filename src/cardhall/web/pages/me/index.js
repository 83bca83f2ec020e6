// The player's own page: their record in each game, all their games, and their say over both.

/** @import { Game } from "../../lib/types.js" */
/** @import { Summary } from "./summary.js" */
import { el } from "../../lib/dom.js";
import { counted, t } from "../../lib/i18n.js";
import { showPage } from "../../lib/input.js";
import { toastError } from "../../lib/notices.js";
import { settings } from "../../lib/storage.js";
import { ratingText } from "../../table/rated.js";
import { request } from "../../transport/api.js";
import { myKey, requireKey } from "../../transport/identity.js";
import { heading } from "../heading.js";
import { unfinishedGames } from "../my-games.js";
import { account } from "./account.js";
import { ResultList } from "./result-list.js";
import { summary } from "./summary.js";

/** @typedef {{games: Record<string, Summary>, unmeasured: number}} Figures */

/** @param {Game[]} games */
export async function showMe(games) {
  /** @type {Figures} */
  let figures = await request("/api/me/figures", undefined, await requireKey());
  const played = games.filter((game) => game.name in figures.games);
  played.sort((one, other) => figures.games[other.name].played - figures.games[one.name].played);
  const asked = new URLSearchParams(location.search).get("game");
  let chosen = played.find((game) => game.name === asked) ?? played[0];

  /** @param {Game} game */
  const choose = (game) => {
    chosen = game;
    history.replaceState(null, "", `?game=${game.name}`);
    draw();
  };
  const draw = () =>
    showPage(
      el(
        "main",
        { class: "page me" },
        heading(t("Your page"), settings.name && el("bdi", { class: "own-name" }, settings.name)),
        chosen
          ? [picker(played, figures, chosen, choose), summary(chosen, figures.games[chosen.name], figures.unmeasured)]
          : nothingYet(),
        unfinishedGames(games, () => location.reload()),
        chosen && list.section(played),
        account(draw),
      ),
    );
  const list = new ResultList(games, draw);
  await list.more();

  // The server replays new games for their figures only when it is asked to.
  try {
    while (figures.unmeasured) {
      figures = await request("/api/me/figures", {}, myKey());
      draw();
    }
  } catch (error) {
    toastError(error);
  }
}

/** @param {Game[]} played  @param {Figures} figures  @param {Game} chosen  @param {(game: Game) => void} choose */
function picker(played, figures, chosen, choose) {
  const buttons = played.map((game) => {
    const { rating, played: count } = figures.games[game.name];
    return el(
      "button",
      { type: "button", "aria-pressed": game === chosen, "data-focus": game.name, onclick: () => choose(game) },
      el("span", {}, game.title),
      el("b", {}, rating ? ratingText(rating) : "–"),
      el("small", {}, counted(count, "{count} game", "{count} games")),
    );
  });
  return el("div", { class: "game-picker", role: "group", "aria-label": t("Your ratings") }, buttons);
}

const nothingYet = () =>
  el(
    "section",
    { class: "panel" },
    el("p", {}, t("Finish a game, and your rating, your wins and your figures will be here.")),
    el("a", { class: "button primary", href: "/" }, t("Pick a game")),
  );
