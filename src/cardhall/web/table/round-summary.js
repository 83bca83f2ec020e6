// A finished round: who scored what and why, the hands, and whether the deal was fair.

/** @import { Round, Scene } from "../lib/types.js" */
import { LAYOUTS } from "../games/index.js";
import { button, classes, el, upTo } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dialog } from "../lib/notices.js";
import { piece, rich } from "../lib/pieces.js";
import { checkDeal } from "./fairness.js";
import { amongFriends } from "./seats.js";
import { sideName, sidesFromMine, signed, total } from "./sides.js";

/** @param {Scene} scene  @param {{number: number}} round */
export function roundTitle({ table }, { number }) {
  const count = table.round_count;
  return count && count > 1 ? t("Round {number} of {count}", { number, count }) : t("Round {number}", { number });
}

/** While other people wait, the review has a tab of its own, so that the seat stays taken.
 * @param {Scene} scene  @param {Round} [round] */
export function reviewLink({ table, view, rounds }, round) {
  const waiting = !view.over && amongFriends(table);
  const href = `/review/${table.id}${round ? `?round=${round.number}` : ""}`;
  const label = round ? t("Review the round") : t("Review the game");
  return (round || rounds.length > 0) && el("a", { class: "button", href, target: waiting && "_blank" }, label);
}

/** A line that touches several sides is said once, above them. @param {Scene} scene  @param {Round} round */
export function explanation(scene, round) {
  /** @param {Round["lines"][number]} line */
  const isShared = (line) => new Set(line.seats.map((seat) => seat % scene.table.sides)).size > 1;
  const headlines = round.lines
    .filter(isShared)
    .map(({ reason, points }) =>
      el(
        "p",
        { class: "headline" },
        el("span", {}, rich(reason)),
        points !== 0 && el("small", {}, t("{points} for the others", { points: signed(points) })),
      ),
    );
  const sides = sidesFromMine(scene).map((side) => {
    const lines = round.lines.filter((line) => line.seats.includes(side) && !isShared(line));
    return sideSummary(scene, round, side, lines);
  });
  return [...headlines, el("div", { class: "side-summaries" }, sides), hands(scene, round), proof(scene, round)];
}

/** @param {Scene} scene  @param {Round} round  @param {number} side  @param {Round["lines"]} lines */
function sideSummary(scene, round, side, lines) {
  const points = round.points[side];
  const tone = points !== 0 && (points < 0 === scene.game.low_wins ? "good" : "bad");
  return el(
    "section",
    { class: "side-summary" },
    el(
      "h3",
      {},
      el("span", {}, sideName(scene, side)),
      el("b", { class: classes(tone) }, signed(points)),
      el("small", {}, t("total {score}", { score: total(round.scores[side]) })),
    ),
    lines.map((line) =>
      el("p", {}, el("span", {}, rich(line.reason)), lines.length > 1 && el("span", {}, signed(line.points))),
    ),
  );
}

/** @param {Scene} scene  @param {Round} round */
function hands({ view, table, bottom }, round) {
  const { shownHand, handsTitle } = LAYOUTS[view.game];
  const rows = upTo(view.players).map((step) => {
    const seat = (bottom + step) % view.players;
    const groups = shownHand(round, seat).map((group) =>
      el(
        "span",
        { class: "spread" },
        group.map((each) => piece(each)),
      ),
    );
    if (!groups.some((group) => group.hasChildNodes())) return null;
    return el("div", { class: "open-hand" }, el("bdi", {}, table.seats[seat].name), el("div", {}, groups));
  });
  return el("details", { open: true }, el("summary", {}, handsTitle()), rows);
}

/** A small mark, which opens its explanation. A deal that does not match is never folded away.
 * @param {Scene} scene  @param {Round} round */
function proof({ view, table, isStatic }, round) {
  if (isStatic || table.tutorial) return null;
  const verdict = checkDeal(table.id, round, LAYOUTS[view.game].dealing(view.options));
  const [mark, meaning] = {
    fair: [
      t("Fair deal"),
      t(
        "The server sealed its shuffle before the deal, and your browser then mixed in luck of its own. Your browser has now checked both, so nobody could have chosen this deal.",
      ),
    ],
    committed: [
      t("Deal checked"),
      t(
        "The deal matches the shuffle that the server sealed beforehand. Your browser mixed no luck of its own into it.",
      ),
    ],
    unseen: [
      t("Deal checked"),
      t("The deal matches the shuffle that the server has shown. Your browser was not here to see it sealed."),
    ],
    replayed: [t("Played again"), t("This deal was played again from a review, so it was not shuffled.")],
    unfair: [t("Warning"), t("This deal is not the one that the server sealed beforehand.")],
  }[verdict];
  return el(
    "details",
    { class: "proof", "data-verdict": verdict, open: verdict === "unfair" },
    el("summary", {}, mark),
    el("p", {}, meaning),
  );
}

/** @param {Scene} scene  @param {Round} round  @param {AbortSignal} signal  Closes it.
 * @param {() => void} reviewed  Called when the player goes on to the review. */
export function showSummary(scene, round, signal, reviewed) {
  const review = reviewLink(scene, round);
  if (review) review.addEventListener("click", reviewed);
  return dialog(roundTitle(scene, round), (close) => {
    signal.addEventListener("abort", close);
    return {
      body: explanation(scene, round),
      buttons: [review, button(t("Next round"), close, { class: "primary", autofocus: true })],
    };
  });
}
