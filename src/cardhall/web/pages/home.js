/** @import { IconName } from "../lib/icons.js" */
/** @import { Game } from "../lib/types.js" */
import { dailyPanel } from "../daily/panel.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { showPage } from "../lib/input.js";
import { gameTile } from "./game-tile.js";
import { learnAGame, learningOffer } from "./learn.js";
import { lobby, playWithPeople, watchLobby } from "./lobby.js";
import { finishedGames, unfinishedGames } from "./my-games.js";
import { showSettings } from "./settings.js";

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
        iconButton("settings", t("Settings"), showSettings),
      ),
      el(
        "main",
        {},
        trouble && troubleRow(trouble),
        unfinishedGames(games, () => showHome(games, null)),
        learningOffer(games),
        waysToPlay(games),
        lobby(games),
        dailyPanel(games),
        el("div", { class: "games" }, games.map(gameTile), coachLinks(games)),
        finishedGames(games),
      ),
    ),
  );
  void watchLobby();
}

/** @param {IconName} picture  @param {string} title  @param {string} about */
const labelled = (picture, title, about) => [icon(picture), el("span", {}, el("b", {}, title), el("small", {}, about))];

/** @param {Game[]} games */
function waysToPlay(games) {
  const people = labelled("people", t("Play with people"), t("Sit with whoever is here."));
  return el(
    "div",
    { class: "ways" },
    el("button", { type: "button", class: "way", onclick: () => playWithPeople(games) }, people),
  );
}

/** @param {Error} trouble */
function troubleRow({ message }) {
  const words = el("p", { class: "problem", role: "alert" }, `${t("Your games could not be loaded.")} ${message}`);
  const again = button(t("Try again"), () => location.reload());
  return el("div", { class: "row even" }, words, again);
}

/** @param {Game[]} games */
function coachLinks(games) {
  /** @param {string} href  @param {IconName} picture  @param {string} title  @param {string} about */
  const link = (href, picture, title, about) => el("a", { class: "way", href }, labelled(picture, title, about));
  return el(
    "nav",
    { class: "coach-links", "aria-label": t("The coach") },
    el(
      "button",
      { type: "button", class: "way", onclick: () => learnAGame(games) },
      labelled("rules", t("Learn a game"), t("A first round, with the coach beside you.")),
    ),
    link("/analysis", "analysis", t("Analysis board"), t("Enter a position from a real table, and get advice.")),
    link("/puzzles", "hint", t("Learn from your mistakes"), t("Your own costly decisions, as puzzles.")),
    link("/review", "review", t("Review a record"), t("Choose a record's file, or drop one on any page.")),
  );
}
