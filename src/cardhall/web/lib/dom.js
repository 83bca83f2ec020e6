/** @import { Child } from "./types.js" */

/**
 * An element. Children that are strings stay text. `onclick` and the like are listeners, `style` is a map of
 * properties, and an attribute that is null, undefined or false is left out, except that ARIA's say "false".
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} attributes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  return element;
}

/** @param {string} tag  @param {Record<string, string | number>} attributes  @param {...(Node | string)} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {Child | Child[]} label  @param {() => unknown} onclick  @param {Record<string, any>} [attributes] */
export const button = (label, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes, class: classes("button", attributes.class) }, label);

/** @param {ParentNode} root  @param {string} selector */
export const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Replace the page or a part of it, and keep the keyboard's place: on the same `data-focus`, or else on what can be done next.
 * @param {HTMLElement} content  @param {HTMLElement} [page]
 */
export function showPage(content, page = byId("page")) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const key = focused?.dataset?.focus;
  const scrolled = all(page, "[data-scroll]").map((box) => box.scrollTop);
  page.replaceChildren(content);
  for (const [index, box] of all(page, "[data-scroll]").entries()) box.scrollTop = scrolled[index] ?? 0;
  if (document.querySelector("dialog[open]") || (focused !== document.body && focused?.isConnected)) return;
  const same = all(page, "[data-focus]").find((element) => element.dataset.focus === key);
  const next = usingKeyboard ? all(page, "[data-next]")[0] : undefined;
  const stale = same?.getAttribute("aria-disabled") === "true";
  (same && !stale ? same : (next ?? same))?.focus({ preventScroll: true });
}

let usingKeyboard = false;
let usingFinger = false;
addEventListener("keydown", () => ([usingKeyboard, usingFinger] = [true, false]), true);
addEventListener(
  "pointerdown",
  (event) => ([usingKeyboard, usingFinger] = [false, event.pointerType !== "mouse"]),
  true,
);

/** @param {Event} event */
const controlAt = (event) =>
  /** @type {HTMLElement | null} */ (event.target instanceof Element ? event.target.closest("[data-focus]") : null);

// Another seat's move may replace a button while the mouse is down on it. The browser then drops the click.
/** @type {HTMLElement | null} */
let pressed = null;
addEventListener("pointerdown", (event) => {
  pressed = event.pointerType === "mouse" && event.button === 0 ? controlAt(event) : null;
});
addEventListener("pointerup", (event) => {
  const released = controlAt(event);
  if (pressed && !pressed.isConnected && released?.dataset.focus === pressed.dataset.focus)
    setTimeout(() => released?.click());
  pressed = null;
});

/** Whether the last press came from a finger or a pen, which can slip. */
export const byFinger = () => usingFinger;

/**
 * Arrow keys, Home and End move among the buttons of a group that has `columns` of them to a row.
 * @param {KeyboardEvent} event  @param {number} [columns]
 */
export function arrowKeys(event, columns = 1) {
  const buttons = all(/** @type {HTMLElement} */ (event.currentTarget), "button");
  const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
  /** @type {Record<string, number>} */
  const targets = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - columns,
    ArrowDown: at + columns,
    Home: 0,
    End: -1,
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  buttons.at(targets[event.key] % buttons.length)?.focus();
}
