// The front page's buttons and links that have a picture, a title and a line of explanation.

/** @import { IconName } from "../lib/icons.js" */
/** @import { Child } from "../lib/types.js" */
import { el } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/**
 * @param {IconName} picture  @param {string} title  @param {string} about
 * @param {string | (() => unknown)} target  An address, or what a press does.  @param {Child} [badge]
 */
export function way(picture, title, about, target, badge) {
  const content = [icon(picture), el("span", {}, el("b", {}, title), el("small", {}, about)), badge];
  const marks = { class: "way", "data-focus": `way-${picture}` };
  return typeof target === "string"
    ? el("a", { ...marks, href: target }, content)
    : el("button", { ...marks, type: "button", onclick: target }, content);
}
