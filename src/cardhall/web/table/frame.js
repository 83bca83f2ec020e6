// The table that every game shares: the bar, the felt with its seats, and the player's own place.

/** @import { Child, Scene } from "../lib/types.js" */
import { isLearner, realGameButton } from "../coach/tutorial.js";
import { LAYOUTS } from "../games/index.js";
import { button, classes, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { arrowKeys } from "../lib/input.js";
import { dialog } from "../lib/notices.js";
import { isolated, piece, rich } from "../lib/pieces.js";
import { homeLink } from "../pages/heading.js";
import { showRules } from "../pages/rules.js";
import { showSettings } from "../pages/settings.js";
import { clockFace } from "./clock.js";
import { showEnd, winnersText } from "./ending.js";
import { ratedBadge } from "./rated.js";
import { nextStep } from "./seat-actions.js";
import { hasPartners, otherSeats, plate } from "./seats.js";
import { showSheet } from "./sheet.js";
import { total } from "./sides.js";

/**
 * @param {Scene} scene
 * @param {{people?: Child, overHand?: Child, inBar?: Child, aboveFelt?: Child, onFelt?: Child}} [extras]
 */
export function frame(scene, { people, overHand, inBar, aboveFelt, onFelt } = {}) {
  const { view, board } = scene;
  const layout = LAYOUTS[view.game];
  const opening = scene.pause === "dealer-draw";
  const myTurn = view.legal.length > 0 && !opening && !scene.trouble && !scene.pending;
  const actions = opening
    ? []
    : scene.isStatic
      ? layout.actions(scene)
      : [...(view.over ? endActions(scene) : layout.actions(scene)), ...extraActions(scene)];
  return el(
    "div",
    {
      class: classes("table", `of-${layout.pieceKind}s`, view.players > 4 && "crowded"),
      "data-game": view.game,
      "data-players": view.players,
      "data-phase": view.phase,
      "data-moves": view.moves.length,
      "data-round": view.round,
    },
    el(
      "header",
      { class: "bar" },
      homeLink(),
      el(
        "div",
        { class: "title" },
        el("h1", {}, scene.game.title),
        roundCount(scene),
        !scene.isStatic && ratedBadge(scene.table),
      ),
      el(
        "ul",
        { class: "facts" },
        (opening ? [] : layout.facts(board)).map((fact) => el("li", {}, rich(fact))),
      ),
      el("div", { class: "tools" }, tools(scene, people)),
      inBar,
    ),
    aboveFelt,
    el(
      "main",
      {},
      el(
        "div",
        { class: "felt" },
        el("div", { class: "middle", "data-anchor": "deck" }, layout.middle(scene)),
        otherSeats(scene, layout),
      ),
      onFelt,
      el("div", { class: "actions", onkeydown: arrowKeys }, actions),
      el(
        "div",
        { class: classes("status", myTurn && "my-turn") },
        plate(scene, layout, scene.bottom),
        scene.timed === scene.bottom && clockFace(), // Some layouts have no room for this seat's plate.
        el("p", { class: classes("prompt", scene.trouble && "trouble") }, rich(statusText(scene))),
        layout.besidePrompt(scene),
      ),
      layout.hand(scene),
      overHand,
    ),
  );
}

/** @param {Scene} scene */
function roundCount({ view, table: { round_count: count } }) {
  if (!count || count < 2) return null;
  // A tie can add rounds to the count.
  const number = view.round;
  const text = number > count ? t("Round {number}", { number }) : t("Round {number} of {count}", { number, count });
  return el("p", { class: "round-count" }, text);
}

/** The one line that says what to do now. @param {Scene} scene */
export function statusText(scene) {
  const { view, table } = scene;
  if (scene.pause === "dealer-draw") return LAYOUTS[view.game].dealerDrawText();
  if (view.over) return winnersText(scene);
  if (scene.trouble) return scene.trouble;
  if (scene.pending) return t("Sending your move…");
  if (scene.seat !== null && table.seats[scene.seat].playing_out) return t("Playing out the round…");
  if (scene.prompt && scene.seat !== null && table.seats[scene.seat].handed_over) return t("A bot is playing for you.");
  if (scene.prompt) return LAYOUTS[view.game].ownPrompt(scene) ?? scene.prompt;
  if (view.turn === null) return t("The round is over.");
  if (scene.isStatic) return t("{name} to move.", { name: isolated(table.seats[view.turn].name) });
  const { name, player, connected, away, vacant, handed_over: handedOver } = table.seats[view.turn];
  if (vacant) return t("Waiting for somebody to take the empty seat…");
  if (player !== "human" || connected || away || handedOver || table.clock)
    return t("Waiting for {name}…", { name: isolated(name) });
  return t("{name} is offline. After {seconds} seconds away, a bot plays for them.", {
    name: isolated(name),
    seconds: table.away_after,
  });
}

/** @param {Scene} scene  @returns {Child[]} */
function endActions(scene) {
  return [
    button(t("Result"), () => showEnd(scene), { "data-focus": "result" }),
    isLearner(scene) ? realGameButton(scene) : nextStep(scene.table, { "data-focus": "rematch", "data-next": true }),
  ];
}

/** @param {Scene} scene  @returns {Child[]} */
function extraActions({ seat, view, board, table, send }) {
  if (seat === null) return [];
  const worthIt =
    board.settled && view.turn !== null && !table.seats[seat].playing_out && !view.sitting_out?.includes(seat);
  return [
    worthIt &&
      button(t("Play it out"), () => send({ type: "play_out" }), { "data-focus": "play-out", class: "play-out" }),
  ];
}

/** @param {Scene} scene  @param {Child} people */
function tools(scene, people) {
  const { view, table } = scene;
  return [
    hasPartners(table) ? sidesScore(scene) : iconButton("sheet", t("Score sheet"), () => showSheet(scene)),
    view.tricks && iconButton("lastTrick", t("Last trick"), () => showLastTrick(scene)),
    people,
    iconButton("rules", t("Rules"), () => showRules(scene.game, table)),
    iconButton("settings", t("Settings"), () => showSettings().then(scene.redraw)),
  ];
}

/** @param {Scene} scene */
function sidesScore(scene) {
  const [ours, theirs] = [0, 1].map((step) => total(scene.view.scores[(scene.bottom + step) % 2]));
  const label = [
    el("span", { class: "unseen" }, t("Score sheet")),
    el("span", { class: "us" }, el("small", {}, t("Us")), ours),
    el("span", { class: "them" }, el("small", {}, t("Them")), theirs),
  ];
  return button(label, () => showSheet(scene), { class: "tool sides", title: t("Score sheet"), "data-focus": "sheet" });
}

/** @param {Scene} scene */
function showLastTrick({ view, table, rounds }) {
  const trick = view.tricks?.at(-1) ?? /** @type {typeof view.tricks} */ (rounds.at(-1)?.facts.tricks)?.at(-1);
  const cards = trick?.plays.map(({ seat, move }) =>
    el(
      "figure",
      { class: classes(seat === trick.taker && "taker") },
      piece(move),
      el(
        "figcaption",
        {},
        el("bdi", {}, table.seats[seat].name),
        seat === trick.taker && el("small", {}, t("took it")),
      ),
    ),
  );
  const body = cards ? el("div", { class: "last-trick" }, cards) : el("p", {}, t("No trick has been played yet."));
  return dialog(t("Last trick"), () => ({ body: [body] }));
}
