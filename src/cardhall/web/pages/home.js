/** @import { Game } from "../lib/types.js" */
import { dailyButton } from "../daily/panel.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton, iconLink } from "../lib/icons.js";
import { showPage } from "../lib/input.js";
import { gameTile } from "./game-tile.js";
import { learnButton, learningOffer } from "./learn.js";
import { lobby, peopleButton, watchLobby } from "./lobby.js";
import { finishedGames, unfinishedGames } from "./my-games.js";
import { showSettings } from "./settings.js";
import { way } from "./way.js";

/** @param {Game[]} games  @param {Error | null} trouble  Why the player could not be loaded. */
export function showHome(games, trouble) {
  showPage(
    el(
      "div",
      { class: "page home" },
      el(
        "header",
        {},
        el("img", { src: "/static/icon.svg", alt: "", width: 44, height: 44 }),
        el("div", {}, el("h1", {}, "cardhall"), el("p", {}, t("No ads, no accounts, and bots that never peek."))),
        iconLink("person", t("Your page"), "/me"),
        iconButton("settings", t("Settings"), showSettings),
      ),
      el(
        "main",
        {},
        trouble && troubleRow(trouble),
        learningOffer(games),
        el("div", { class: "ways-to-play" }, peopleButton(games), dailyButton(games), learnButton(games)),
        el(
          "div",
          { class: "tables-now" },
          unfinishedGames(games, () => showHome(games, null)),
          lobby(games),
        ),
        el("div", { class: "games" }, games.map(gameTile), coachLinks()),
        finishedGames(games),
      ),
    ),
  );
  void watchLobby();
}

/** @param {Error} trouble */
function troubleRow({ message }) {
  const words = el("p", { class: "problem", role: "alert" }, `${t("Your games could not be loaded.")} ${message}`);
  const again = button(t("Try again"), () => location.reload());
  return el("div", { class: "row even" }, words, again);
}

function coachLinks() {
  return el(
    "nav",
    { class: "coach-links", "aria-label": t("The coach") },
    way("analysis", t("Analysis board"), t("Enter a position from a real table, and get advice."), "/analysis"),
    way("hint", t("Learn from your mistakes"), t("Your own costly decisions, as puzzles."), "/puzzles"),
    way("review", t("Review a record"), t("Choose a record's file, or drop one on any page."), "/review"),
  );
}
