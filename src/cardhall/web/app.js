import { request } from "./lib/api.js";
import { byId, el } from "./lib/dom.js";
import { loadLanguage, t } from "./lib/i18n.js";
import { applySettings, settings } from "./lib/storage.js";
import { showHome } from "./pages/home.js";
import { Session } from "./table/session.js";

/** @param {string} message */
function showFailure(message) {
  const home = el("a", { class: "button primary", href: "/" }, t("Front page"));
  byId("page").replaceChildren(el("main", { class: "page" }, el("h1", {}, "cardhall"), el("p", {}, message), home));
}

try {
  applySettings();
  await loadLanguage(settings.language);
  const games = await request("/api/games");
  const tableId = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
  if (tableId) new Session(tableId, games, showFailure);
  else await showHome(games);
} catch (error) {
  showFailure(/** @type {Error} */ (error).message);
}

// A page that comes back from the browser's history cache would show a stale list or a dead socket.
addEventListener("pageshow", (event) => event.persisted && location.reload());
