/** @import { Game, Option, Options, Table } from "../lib/types.js" */

import { all, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dialog, toastError } from "../lib/notices.js";
import { piece } from "../lib/pieces.js";
import { request } from "../transport/api.js";

/** @param {Option} option  @param {Options} options */
export const usualValue = (option, options) => option.default_by_players[options.players] ?? option.default;

/** @param {Option} option  @param {Options} options */
export function valueText(option, options) {
  const value = options[option.name];
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  return option.choices.find((each) => each.value === value)?.label ?? [value].flat().join(", ");
}

/** A table's common options, and its unusual ones, which are marked. @param {Game} game  @param {Table} table */
export function houseRules(game, { id, options, coached }) {
  const told = game.options.filter((option) => option.common || options[option.name] !== usualValue(option, options));
  const rows = told.map((option) => {
    const value = options[option.name];
    const marked = { class: value === usualValue(option, options) ? null : "unusual", title: option.meaning };
    return el("div", marked, el("dt", {}, option.label), el("dd", {}, valueText(option, options)));
  });
  const coaching = el("div", {}, el("dt", {}, t("Hints and undo")), el("dd", {}, coached ? t("Yes") : t("No")));
  return el("dl", { class: "house-rules" }, id && coaching, rows);
}

/** Show the rules as they are with a table's options. @param {Game} game  @param {{options: Options}} table */
export async function showRules(game, { options }) {
  const query = new URLSearchParams(Object.entries(options).map(([name, value]) => ["option", `${name}=${value}`]));
  const text = el("div", { class: "prose" });
  try {
    text.innerHTML = await request(`/api/games/${game.name}/rules?${query}`); // our own Markdown, never a user's
  } catch (error) {
    return toastError(error);
  }
  text.querySelector("h1")?.remove();
  for (const place of all(text, "[data-pieces]")) {
    place.append(...(place.dataset.pieces ?? "").split(" ").map((each) => piece(each)));
  }
  return dialog(game.title, () => ({ body: [text] }));
}
