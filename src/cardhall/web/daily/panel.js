// Today's deals on the front page: a button, whose dialog has a link for each game, marked if it has been played.

/** @import { Game } from "../lib/types.js" */
/** @import { Entry, Today } from "./types.js" */
import { el } from "../lib/dom.js";
import { counted, t } from "../lib/i18n.js";
import { dialog } from "../lib/notices.js";
import { way } from "../pages/way.js";
import { request } from "../transport/api.js";
import { myKey } from "../transport/identity.js";
import { dailyUrl, nextDeals } from "./wording.js";

let timer = 0;

/** The links are there at once, and the marks follow without moving them. @param {Game[]} games */
export function dailyButton(games) {
  const links = games.map(({ name, title }) => el("a", { class: "button", href: dailyUrl(name) }, title));
  const note = el("small");
  const badge = el("span", { class: "badge" });
  const look = async () => {
    /** @type {Today | null} */
    const today = await request("/api/daily", undefined, myKey()).catch(() => null);
    if (!today) return;
    const streak = today.streak > 1 && counted(today.streak, "{count} day in a row", "{count} days in a row");
    badge.textContent = streak || "";
    note.textContent = [streak, nextDeals(today.ends_in)].filter(Boolean).join(" · ");
    for (const [index, game] of games.entries()) mark(links[index], game, today.entries[game.name]);
    clearTimeout(timer);
    timer = setTimeout(look, 1000 * (today.ends_in + 1));
  };
  void look();
  const [title, about] = [t("Today's deals"), t("The same cards for everybody, once a day.")];
  const body = [el("p", { class: "quiet" }, about), el("nav", { class: "game-choice daily-games" }, links), note];
  return way("calendar", title, about, () => dialog(title, () => ({ body })), badge);
}

/** @param {HTMLElement} link  @param {Game} game  @param {Entry | undefined} entry */
function mark(link, { title }, entry) {
  const [played, left] = [t("{game}: played", { game: title }), t("{game}: given up", { game: title })];
  const labels = { playing: t("{game}: unfinished", { game: title }), ranked: played, late: played, left };
  link.dataset.state = entry?.state ?? "new";
  link.setAttribute("aria-label", entry ? labels[entry.state] : title);
}
