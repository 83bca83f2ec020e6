/** @import { Layout } from "../lib/types.js" */
import { t } from "../lib/i18n.js";
import { isCard } from "../lib/pieces.js";
import { cardsPlayed, FULL_PACK, hand, trick } from "./cards.js";

/** @type {Layout} */
export const hearts = {
  emblem: ["AH", "QS", "TH"],
  dealing: () => ({ pack: FULL_PACK }),
  entry: { fullHand: 13 },
  middle: trick,
  actions: () => [],
  hand: (scene) => hand(scene, (card) => (scene.view.phase === "pass" ? `pass ${card}` : card)),
  describe(move) {
    if (isCard(move)) return move;
    return isCard(move.slice(5)) ? t("Pass {card}", { card: move.slice(5) }) : t("Passes a card");
  },
  shownHand: cardsPlayed,
};
