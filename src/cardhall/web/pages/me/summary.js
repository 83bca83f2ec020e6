// A player's record in one game.

/** @import { Child, Game } from "../../lib/types.js" */
import { percent } from "../../coach/advice.js";
import { figureLabels } from "../../games/figures.js";
import { el } from "../../lib/dom.js";
import { counted, listOf, t } from "../../lib/i18n.js";
import { ratingText } from "../../table/rated.js";
import { levels } from "../choices.js";
import { historyPlot } from "./history-plot.js";

/**
 * @typedef {{name: string, share: boolean, total: number, count: number}} Figure
 * @typedef {object} Summary
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {number} best_streak
 * @property {{rating: number, deviation: number, provisional: boolean, games: number} | null} rating
 * @property {Record<string, number>} anchors
 * @property {Figure[]} figures
 * @property {[number, number][]} ratings  Each point has a time and a value.
 * @property {[number, number][]} accuracy
 */

/** @param {[Child, Child | Child[]][]} pairs  @param {string} kind */
const terms = (pairs, kind) =>
  el(
    "dl",
    { class: kind },
    pairs.map(([term, value]) => el("div", {}, el("dt", {}, term), el("dd", {}, value))),
  );

/** @param {Game} game  @param {Summary} record  @param {number} unmeasured  Games that the figures still lack. */
export function summary(game, record, unmeasured) {
  const { played, won, streak, best_streak: best } = record;
  const labels = figureLabels();
  const waiting = counted(unmeasured, "Counting {count} more game…", "Counting {count} more games…");
  return el(
    "div",
    { class: "own-summary" },
    el(
      "section",
      { class: "panel" },
      el("h2", {}, game.title),
      terms(
        [
          [t("games|Played"), String(played)],
          [t("games|Won"), String(won)],
          [t("Wins in a row"), String(streak)],
          [t("Best streak"), String(best)],
        ],
        "totals",
      ),
      terms(
        record.figures.map((figure) => [labels[figure.name], figureValue(figure)]),
        "own-figures",
      ),
      unmeasured > 0 && el("p", { class: "quiet counting" }, waiting),
    ),
    ratingPanel(game, record),
    accuracyPanel(record),
  );
}

/** @param {Figure} figure  @returns {Child[]} */
function figureValue({ share, total, count }) {
  if (!count) return ["–"];
  if (!share) return [(total / count).toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 })];
  return [el("small", {}, `${total}/${count}`), percent(total / count, 0)];
}

/** @param {string} title  @param {Child} value */
const titled = (title, value) => el("h2", {}, el("span", {}, title), value && el("b", {}, value));

/** @param {Game} game  @param {Summary} record */
function ratingPanel(game, { rating, ratings, anchors }) {
  const bots = levels(game).flatMap(({ value, label }) => (value in anchors ? [`${label} ${anchors[value]}`] : []));
  const standing = !rating
    ? t("Play a game with the standard rules and no hints, and you get a rating.")
    : rating.provisional
      ? t("The question mark means that it is provisional. It settles as you play more.")
      : t("It rests on {count} rated games, and is good to about {error} points either way.", {
          count: rating.games,
          error: rating.deviation,
        });
  return el(
    "section",
    { class: "panel" },
    titled(t("Rating"), rating && ratingText(rating)),
    historyPlot(t("Rating"), ratings, { steps: [20, 50, 100, 200, 500], shown: String }),
    el("p", { class: "quiet" }, standing),
    el("p", { class: "quiet" }, t("The bots' ratings are {ratings}.", { ratings: listOf(bots) })),
  );
}

/** @param {Summary} record */
function accuracyPanel({ accuracy }) {
  const mean = accuracy.reduce((sum, [, value]) => sum + value, 0) / accuracy.length;
  /** @type {[number, number][]} */
  const points = accuracy.map(([time, value]) => [time, 100 * value]);
  const about = accuracy.length
    ? t("In each game that you have reviewed, the share of your decisions in which the coach found no fault.")
    : t("Review a finished game, and the coach's verdict on your play is plotted here.");
  return el(
    "section",
    { class: "panel" },
    titled(t("Accuracy"), accuracy.length > 0 && percent(mean, 0)),
    historyPlot(t("Accuracy"), points, { steps: [5, 10, 25], most: 100, shown: (value) => percent(value / 100, 0) }),
    el("p", { class: "quiet" }, about),
  );
}
