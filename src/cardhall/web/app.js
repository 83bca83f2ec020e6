/** @import { Game } from "./lib/types.js" */

import { button, classes, el } from "./lib/dom.js";
import { loadLanguage, t } from "./lib/i18n.js";
import { showPage } from "./lib/input.js";
import { applySettings, settings } from "./lib/storage.js";
import { acceptKey, takeOfferedKey } from "./pages/device-link.js";
import { showHome } from "./pages/home.js";
import { measureFelt } from "./table/felt-units.js";
import { Session } from "./table/session.js";
import { request } from "./transport/api.js";
import { checkSecondSeat, loadPlayer } from "./transport/identity.js";
import { registerWorker } from "./transport/worker.js";

/** @param {{message: string, final?: boolean}} failure */
function showFailure({ message, final }) {
  const home = el("a", { class: classes("button", final && "primary"), href: "/" }, t("Front page"));
  const again = !final && button(t("Try again"), () => location.reload(), { class: "primary" });
  const words = el("p", { role: "alert" }, message);
  showPage(
    el("main", { class: "page narrow" }, el("h1", {}, "cardhall"), words, el("div", { class: "row" }, again, home)),
  );
}

/** The coach's pages load only when they are asked for.
 * @param {Game[]} games  @param {Error | null} trouble  Why the player could not be loaded. */
async function route(games, trouble) {
  const [, page, id] = location.pathname.split("/");
  const game = games.find(({ name }) => name === id);
  if (page === "t" && id) {
    await checkSecondSeat(id);
    new Session(id, games, showFailure);
  } else if (page === "review") await (await import("./coach/review.js")).showReview(games, id);
  else if (page === "daily" && game) await (await import("./daily/page.js")).showDaily(game);
  else if (page === "me") await (await import("./pages/me/index.js")).showMe(games);
  else if (page === "puzzles") await (await import("./coach/puzzles.js")).showPuzzles(games);
  else if (page === "analysis") (await import("./coach/analysis.js")).showAnalysis(games);
  else if (page) showFailure({ message: t("There is no such page: check the link."), final: true });
  else showHome(games, trouble);
}

addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", async (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  await (await import("./coach/files.js")).reviewFile(file);
});

/** Most pages work without a player, so a failure is returned. @param {string | null} offered  A link's key. */
async function identify(offered) {
  try {
    if (offered === null || !(await acceptKey(offered))) await loadPlayer();
    return null;
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

async function start() {
  const offered = takeOfferedKey();
  applySettings();
  measureFelt();
  await loadLanguage(settings.language);
  const [games, trouble] = await Promise.all([request("/api/games"), identify(offered)]);
  await route(games, trouble);
}

start().catch(showFailure).then(registerWorker);

// A link to the page that is open already changes only the fragment.
addEventListener("hashchange", async () => {
  const offered = takeOfferedKey();
  if (offered !== null && (await acceptKey(offered))) location.reload();
});

// A page that comes back from the browser's history cache would show a stale list or a dead socket.
addEventListener("pageshow", (event) => event.persisted && location.reload());
