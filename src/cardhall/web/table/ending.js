// The end of a game: who won and why, the ranking, and the way to the rematch.

/** @import { Result, Scene } from "../lib/types.js" */
import { isLearner, realGameButton, scoreTip } from "../coach/tutorial.js";
import { button, classes, el, svg, upTo } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { dialog } from "../lib/notices.js";
import { isolated, rich } from "../lib/pieces.js";
import { ratingLine } from "./rated.js";
import { explanation, reviewLink } from "./round-summary.js";
import { isAwaited, leave, leaveLabel, nextStep } from "./seat-actions.js";
import { downloadLink, wholeSheet } from "./sheet.js";
import { sideName, sidesFromMine, total } from "./sides.js";

const SPARKS = 18;
const CUP = "M20 8h24v16a12 12 0 0 1-24 0zM29 35h6v11h-6zM22 46h20l2 10H20z";
const HANDLES = "M20 13h-9c0 10 4 15 11 16M44 13h9c0 10-4 15-11 16";

/** @param {Scene} scene */
const winningSides = ({ view, table }) => view.winners.filter((winner) => winner < table.sides);

/** @param {Scene} scene */
const isDrawn = (scene) => winningSides(scene).length === scene.table.sides;

/** @param {Scene} scene */
const viewerWon = (scene) => scene.seat !== null && scene.view.winners.includes(scene.seat) && !isDrawn(scene);

/** @param {Scene} scene */
export function winnersText(scene) {
  if (isDrawn(scene)) return t("It's a draw");
  if (viewerWon(scene)) return winningSides(scene).length === 1 ? t("You win!") : t("You share the win!");
  const names = scene.view.winners.map((seat) => isolated(scene.table.seats[seat].name));
  return names.length === 1 ? t("{name} wins", { name: names[0] }) : t("{names} win", { names: listOf(names) });
}

function trophy() {
  const sparks = upTo(SPARKS).map((index) =>
    el("i", { style: { "--turn": `${(360 * index) / SPARKS}deg`, "--reach": `${58 + 22 * (index % 3)}px` } }),
  );
  const cup = svg(
    "svg",
    { viewBox: "0 0 64 64" },
    svg("path", { d: HANDLES, class: "handles" }),
    svg("path", { d: CUP }),
  );
  return el("div", { class: "trophy", "aria-hidden": "true" }, sparks, cup);
}

/** @param {Scene} scene  @param {Result} result */
function ranking(scene, { places }) {
  const mine = scene.seat === null ? null : scene.seat % scene.table.sides;
  const rows = sidesFromMine(scene)
    .sort((one, other) => places[one] - places[other])
    .map((side) =>
      el(
        "li",
        { class: classes(places[side] === 1 && "first", side === mine && "mine") },
        el("span", { class: "place" }, String(places[side])),
        el("span", { class: "names" }, sideName(scene, side)),
        el("b", {}, total(scene.view.scores[side])),
      ),
    );
  return el("ol", { class: "ranking", "aria-label": t("Ranking") }, rows);
}

/** @param {Scene} scene */
export function showEnd(scene) {
  const { table, rounds } = scene;
  const last = rounds[rounds.length - 1];
  const result = /** @type {Result} */ (last.result);
  return dialog(winnersText(scene), () => ({
    body: [
      isLearner(scene) && scoreTip(scene),
      el(
        "div",
        { class: "ending" },
        viewerWon(scene) && trophy(),
        el("p", { class: "reason" }, rich(result.reason)),
        ranking(scene, result),
        ratingLine(table),
      ),
      el("h3", {}, rounds.length > 1 ? t("The last round") : t("The round")),
      ...explanation(scene, last),
      rounds.length > 1 && el("h3", {}, t("Score sheet")),
      rounds.length > 1 && wholeSheet(scene),
      downloadLink(scene),
    ],
    buttons: [
      reviewLink(scene),
      isAwaited(table) && button(leaveLabel(table), () => leave(table, true)),
      isLearner(scene) ? realGameButton(scene) : nextStep(table, { autofocus: true }),
    ],
  }));
}
