/** @import { Layout, Scene } from "../lib/types.js" */
import { el, upTo } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { isCard, isolated, piece } from "../lib/pieces.js";
import { cardsPlayed, FULL_PACK, hand, keyOf, trick } from "./cards.js";

const HAND_SIZE = 13;
const PASSED = 3;
/** How many places clockwise the cards go. @type {Record<string, number>} */
const STEPS = { left: 1, across: 2, right: 3 };

/** The cards that the player has passed so far, and who gets them. @param {Scene} scene */
function passing(scene) {
  const { view, table, bottom } = scene;
  const receiver = (bottom + STEPS[view.direction]) % view.players;
  const places = upTo(PASSED).map((place) => {
    const card = view.passed[place];
    if (!card) return el("span", { class: "card outline" });
    return piece(card, { "data-key": keyOf(scene, card), "data-to": `seat-${receiver}` });
  });
  const whither = t("To {name}", { name: isolated(table.seats[receiver].name) });
  return el(
    "figure",
    { class: `passing ${view.direction}` },
    el("div", {}, places),
    el("figcaption", { class: "caption" }, icon("back"), whither),
  );
}

/** The cards that were passed to the player, until they play their first. @param {Scene} scene */
function arrivals({ view, bottom }) {
  if (view.hand.length < HAND_SIZE) return undefined;
  return { cards: view.received, from: (bottom + view.players - STEPS[view.direction]) % view.players };
}

/** @type {Layout} */
export const hearts = {
  emblem: ["AH", "QS", "TH"],
  dealing: () => ({ pack: FULL_PACK }),
  entry: {
    fullHand: HAND_SIZE,
    // A position cannot bring cards in, so the play is entered as that of a round with no pass.
    afterExchange(held, moves) {
      const kept = held.filter((card) => !moves.includes(`pass ${card}`));
      return held.length - kept.length === PASSED ? { hand: kept, options: { passing: false } } : null;
    },
  },
  middle: (scene) => (scene.view.phase === "pass" ? [scene.seat !== null && passing(scene)] : trick(scene)),
  actions: () => [],
  hand: (scene) => hand(scene, { verb: scene.view.phase === "pass" ? "pass" : undefined, arrived: arrivals(scene) }),
  describe(move) {
    if (isCard(move)) return move;
    const [, card] = move.split(" ");
    return isCard(card) ? t("Pass {card}", { card }) : t("Passes a card");
  },
  sheetNote: ({ facts }, seat) => facts.shooter === seat && el("small", {}, t("shot the moon")),
  shownHand: cardsPlayed,
};
