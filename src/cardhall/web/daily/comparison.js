// Your result beside the expert's on the same cards, deal by deal, and the line to share.

/** @import { Child, Game } from "../lib/types.js" */
/** @import { Comparison, Deal, Entry, Outcome, Parting, Results } from "./types.js" */
import { moveName } from "../coach/advice.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { refill } from "../lib/notices.js";
import { copyButton } from "../pages/fields.js";
import { total } from "../table/sides.js";
import { request } from "../transport/api.js";
import { myKey } from "../transport/identity.js";
import { dailyUrl, leadText } from "./wording.js";

const BETWEEN_LOOKS = 1500; // milliseconds
const SQUARES = ["🟥", "🟨", "🟩"];

/** Return 0 if the expert did better, 1 if the two were level, and 2 if the player did better. @param {Deal} deal */
const verdict = ({ you, expert }) => Math.sign(you.lead - expert.lead) + 1;

/** @param {Game} game  @param {Results} results  @param {Entry} you */
export function comparison(game, results, you) {
  const section = el("section", { class: "daily-comparison" });
  /** @param {Child} status  @param {Comparison} [expert] */
  const draw = (status, expert) =>
    refill(section, [
      summary(results, you, expert),
      status,
      expert && shareBox(shareLine(game, results, you, expert), location.origin + dailyUrl(game.name)),
      Boolean(expert?.deals.length) && el("h2", {}, t("Where you and the expert parted")),
      expert && el("ol", {}, ...expert.deals.map((deal) => dealRow(deal, you.id))),
    ]);
  const look = async () => {
    try {
      const found = await request(`/api/daily/${game.name}/expert?day=${results.day}`, undefined, myKey());
      if (found.ready) return draw(null, found);
      setTimeout(look, BETWEEN_LOOKS);
    } catch (error) {
      const words = el("p", { class: "problem", role: "alert" }, /** @type {Error} */ (error).message);
      draw(el("div", { class: "row even" }, words, button(t("Try again"), look)));
    }
  };
  draw(el("p", { class: "quiet", role: "status" }, t("The expert is playing the same cards…")));
  void look();
  return section;
}

/** @param {Results} results  @param {Entry} you */
const placeText = ({ players }, { place }) => place && t("Place {place} of {count}", { place, count: players });

/** @param {Results} results  @param {Entry} you  @param {Outcome} [expert] */
function summary(results, you, expert) {
  /** @param {string} who  @param {Outcome} [outcome] */
  const side = (who, outcome) =>
    el(
      "p",
      {},
      el("span", {}, who),
      el("b", {}, outcome ? leadText(outcome.lead) : "…"),
      outcome && el("small", {}, t("lead, with a total of {score}", { score: total(outcome.score) })),
    );
  const late = t("You finished after the day was over, so you are not ranked.");
  return el(
    "div",
    { class: "daily-card" },
    el("div", { class: "versus" }, side(t("You"), you), side(t("The expert"), expert)),
    el("p", { class: "own-place" }, placeText(results, you) || late),
  );
}

/** It names no card, and no deal's points. @param {Game} game  @param {Results} results  @param {Entry} you  @param {Comparison} expert */
function shareLine(game, results, you, expert) {
  const leads = t("me {own}, the expert {expert}", { own: leadText(you.lead), expert: leadText(expert.lead) });
  const squares = expert.deals.map((deal) => SQUARES[verdict(deal)]).join("");
  return `cardhall ${game.title} ${results.day} ${squares} ${leads}`;
}

/** @param {string} line  @param {string} url */
function shareBox(line, url) {
  const text = `${line} ${url}`;
  const box = el("textarea", { readonly: true, rows: 3, "aria-label": t("A line to share") }, text);
  // The promise is rejected when the player closes the share sheet.
  const share = () => navigator.share({ text }).catch(() => null);
  const copy = copyButton(box, t("Copy"), t("The line is copied. It gives no card away."));
  return el(
    "div",
    { class: "daily-share" },
    box,
    el("div", { class: "row even" }, "share" in navigator && button(t("Share"), share), copy),
  );
}

/** @param {Deal} deal  @param {string} table */
function dealRow(deal, table) {
  const { round, you, expert, parted } = deal;
  const href = `/review/${table}?round=${round}${parted ? `&place=${parted.place}` : ""}`;
  const label = t("Review round {number}", { number: round });
  return el(
    "li",
    { class: ["worse", "level", "better"][verdict(deal)] },
    el("h3", {}, t("Round {number}", { number: round })),
    el(
      "p",
      { class: "leads" },
      t("You {own}, the expert {expert}", { own: leadText(you.lead), expert: leadText(expert.lead) }),
    ),
    parted ? parting(parted) : el("p", { class: "quiet" }, t("You made every move as the expert did.")),
    el("a", { class: "button small", href, "aria-label": label }, t("button|Review")),
  );
}

/** @param {Parting} parted */
function parting({ seat, you, expert, view }) {
  if (seat !== view.seat)
    return el("p", { class: "quiet" }, t("The bots were changed between the expert's game and yours."));
  /** @param {string} who  @param {string[]} moves */
  const chose = (who, moves) => [el("dt", {}, who), el("dd", {}, ...moves.map((move) => moveName(move, view)))];
  return el("dl", {}, chose(t("You chose"), you), chose(t("The expert chose"), expert));
}
