// Whether a game is rated, the warnings before that changes, and what the game did to the rating.

/** @import { Table } from "../lib/types.js" */
import { classes, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { confirm, dialog, refill } from "../lib/notices.js";
import { request } from "../transport/api.js";
import { myKey } from "../transport/identity.js";

/** @param {string} reason */
function whyUnrated(reason) {
  /** @type {Record<string, string>} */
  const reasons = {
    helped: t("This game is not rated, because a hint or an undo was used."),
    coaching: t("This game is not rated, because hints and undo are on for everybody."),
    "house-rules": t("This game is not rated, because its rules are not the standard ones."),
    "given-deal": t("This game is not rated, because its cards were known beforehand."),
    "unrated-bot": t("This game is not rated, because one of its bots has no rating."),
    daily: t("Today's deals are not rated."),
    abandoned: t("This game was left for too long, so it has been counted as lost. You can still finish it."),
    late: t("This game is not rated for a player who joined it late, or if it began before there were ratings."),
  };
  return reasons[reason] ?? t("This game is not rated.");
}

/** One sentence that says whether the game is rated, and if not, why. @param {Table} table */
export const ratedText = ({ unrated }) => (unrated ? whyUnrated(unrated) : t("This game is rated."));

/** @param {Table} table */
function explain(table) {
  const seated = table.rated && table.your_seat !== null;
  const sentences = [
    ratedText(table),
    seated && table.coached && t("A hint or an undo makes it unrated."),
    seated && t("If you leave it, or nobody plays for a week, it counts as lost."),
    seated && t("If a bot makes most of your moves, your rating cannot rise."),
  ];
  return dialog(ratedLabel(table), () => ({
    body: sentences.map((text) => text && el("p", {}, text)),
    buttons: [el("a", { class: "button", href: "/me" }, t("Your page"))],
  }));
}

/** @param {Table} table */
const ratedLabel = (table) => (table.rated ? t("Rated") : t("Not rated"));

/** @param {Table} table */
export function ratedBadge(table) {
  const marks = { type: "button", class: classes("rated-badge", table.rated && "on"), "data-focus": "rated" };
  return el("button", { ...marks, onclick: () => explain(table) }, ratedLabel(table));
}

/** Return whether to go on with a hint or an undo. @param {Table} table  @param {string} yes */
export async function mayUnrate(table, yes) {
  return !table.rated || confirm(t("This game is rated. After a hint or an undo, it no longer is."), yes);
}

/** A question about leaving, with what it costs. @param {string} question  @param {boolean | undefined} rated */
export const withCost = (question, rated) =>
  rated ? `${question} ${t("The game is rated, so leaving counts as losing it.")}` : question;

/** A provisional rating has a question mark, as in chess. @param {{rating: number, provisional: boolean}} known */
export const ratingText = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/** @param {number} change */
export function ratingChange(change) {
  const text = change > 0 ? `+${change}` : change < 0 ? `−${-change}` : "±0";
  return el("span", { class: classes("change", change > 0 && "up", change < 0 && "down") }, text);
}

/** The line that the end of a game shows. The rating is filled in when it arrives. @param {Table} table */
export function ratingLine(table) {
  if (table.your_seat === null) return null;
  if (!table.rated) return el("p", { class: "quiet" }, ratedText(table));
  const line = el("p", { class: "new-rating", role: "status" });
  const link = el("a", { href: `/me?game=${table.game}` }, t("Your rating"));
  request(`/api/me/games/${table.id}`, undefined, myKey()).then(
    (result) => refill(line, [link, el("b", {}, ratingText(result)), ratingChange(result.change)]),
    () => refill(line, [link]),
  );
  return line;
}
