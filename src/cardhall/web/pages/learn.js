// The ways into a tutorial.

/** @import { Game } from "../lib/types.js" */
import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { beforeChange } from "../lib/press-guard.js";
import { recall, remember } from "../lib/storage.js";
import { myTables } from "../transport/identity.js";
import { goToTable, openTable } from "../transport/seating.js";
import { chooseGame } from "./game-choice.js";
import { way } from "./way.js";

/** @param {Game} game */
function startTutorial(game) {
  remember("offeredTutorial", true);
  return goToTable(() => openTable(`/api/games/${game.name}/tutorial`, {}));
}

/** @param {Game[]} games */
export const learnButton = (games) =>
  way("rules", t("Learn a game"), t("A first round, with the coach beside you."), () => learnAGame(games));

/** @param {Game[]} games */
function learnAGame(games) {
  const about = t("Play one round with the coach, who explains each new thing as it comes up.");
  return chooseGame(t("Learn a game"), about, games, startTutorial, (game) => el("small", {}, game.about));
}

/** The offer to a newcomer. It is gone for good once they have declined it or sat at a table. @param {Game[]} games */
export function learningOffer(games) {
  if (myTables().length) remember("offeredTutorial", true);
  if (recall("offeredTutorial", false)) return null;
  const decline = () => {
    remember("offeredTutorial", true);
    beforeChange();
    const next = offer.nextElementSibling?.querySelector("button");
    offer.remove();
    next?.focus({ preventScroll: true });
  };
  const offer = el(
    "section",
    { class: "offer", "aria-label": t("Learn a game") },
    el("p", {}, el("b", {}, t("New to these games?")), " ", t("The coach will take you through a first round.")),
    el(
      "div",
      { class: "row" },
      button(t("Learn a game"), () => learnAGame(games), { class: "primary" }),
      button(t("No thanks"), decline),
    ),
  );
  return offer;
}
