/** @import { Child } from "../lib/types.js" */
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconLink } from "../lib/icons.js";

export const homeLink = () => iconLink("home", t("Front page"), "/");

/** The top of a page, which also names the browser's tab. @param {string} title  @param {Child} [last] */
export function heading(title, last) {
  document.title = `${title} · cardhall`;
  return el("header", {}, homeLink(), el("h1", {}, title), last);
}
