// The score sheet.

/** @import { Round, Scene } from "../lib/types.js" */
import { button, classes, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dialog, refill, toastError } from "../lib/notices.js";
import { recordLink } from "../transport/download.js";
import { explanation, reviewLink, roundTitle } from "./round-summary.js";
import { seatsOf, sidesFromMine, signed, total } from "./sides.js";

const MOST_ROOMY_COLUMNS = 4; // With more sides than this, a phone writes their names upward.

/** @param {Scene} scene  @param {Round} round */
function roundRow(scene, round) {
  const title = roundTitle(scene, round);
  const open = () => dialog(title, () => ({ body: explanation(scene, round) }));
  const cells = sidesFromMine(scene).map((side) =>
    el(
      "td",
      {},
      signed(round.points[side]),
      round.notes[side].map(({ text, tone }) => el("small", { class: tone }, text)),
    ),
  );
  const number = button(String(round.number), open, { class: "small", "aria-label": title });
  return el("tr", {}, el("th", { scope: "row" }, number), cells);
}

/** The totals before the first round shown. Some games start above zero, and one that is tried again starts later.
 * @param {Scene} scene */
function startingRow(scene) {
  const [first] = scene.rounds;
  const totals = sidesFromMine(scene).map((side) =>
    first ? first.scores[side] - first.points[side] : scene.view.scores[side],
  );
  const later = (first?.number ?? scene.view.round) > 1;
  if (!later && !totals.some(Boolean)) return null;
  return el(
    "tr",
    { class: "start" },
    el("th", { scope: "row" }, later ? t("Earlier") : t("score sheet|Start")),
    totals.map((points) => el("td", {}, total(points))),
  );
}

/** @param {Scene} scene */
function sheet(scene) {
  const sides = sidesFromMine(scene);
  const totals = scene.rounds.at(-1)?.scores ?? scene.view.scores;
  /** @param {number} side */
  const heading = (side) => {
    const names = seatsOf(scene, side).map((seat) => scene.table.seats[seat].name);
    return el(
      "th",
      { scope: "col" },
      names.map((name) => el("bdi", { title: name }, name)),
    );
  };
  return el(
    "table",
    { class: classes("sheet", sides.length > MOST_ROOMY_COLUMNS && "crowded") },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, t("Round")), sides.map(heading))),
    el(
      "tbody",
      {},
      startingRow(scene),
      scene.rounds.map((round) => roundRow(scene, round)),
    ),
    el(
      "tfoot",
      {},
      el(
        "tr",
        {},
        el("th", { scope: "row" }, t("Total")),
        sides.map((side) => el("td", {}, total(totals[side]))),
      ),
    ),
  );
}

/** The sheet, which grows once a long game's early rounds have been fetched. @param {Scene} scene */
export function wholeSheet(scene) {
  const holder = el("div", {}, sheet(scene));
  scene.allRounds?.().then((rounds) => {
    if (rounds.length > scene.rounds.length) refill(holder, [sheet({ ...scene, rounds })]);
  }, toastError);
  return holder;
}

/** @param {Scene} scene */
export const downloadLink = (scene) =>
  el("a", { class: "download", ...recordLink(scene.table) }, t("Download the record"));

/** @param {Scene} scene */
export function showSheet(scene) {
  const review = !scene.isStatic && reviewLink(scene);
  return dialog(t("Score sheet"), () => ({
    body: [
      wholeSheet(scene),
      scene.game.low_wins && el("p", { class: "quiet" }, t("The lowest total wins.")),
      review && downloadLink(scene),
    ],
    buttons: review ? [review] : undefined,
  }));
}
