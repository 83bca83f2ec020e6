import { button, el, svg } from "./dom.js";

const PATHS = {
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M5 17L4 8l5 4 3-6 3 6 5-4-1 9z",
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  lastTrick: "M4 5v5h5M4.6 10A8 8 0 1 1 4.5 14.5M12 8v4.5l3 1.5",
  rules: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zM12 6v14",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19c0-6.5 12-6.5 12 0M15.5 5.3a3 3 0 0 1 0 5.4M17.5 14.5c2 .7 3.5 2.2 3.5 4.5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20c0-7 15-7 15 0",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  sheet: "M5 4h14v16H5zM5 9h14M5 14.5h14M11 4v16",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  undo: "M8 5l-4 4 4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  review: "M4 4v16h16M7 15l4-5 3 3 6-7",
  analysis: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  farBack: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  farForward: "M12 6l6 6-6 6M5 6l6 6-6 6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));

/** @param {IconName} name  @param {string} label */
const labelled = (name, label) => ({ "aria-label": label, title: label, "data-focus": name });

/** @param {IconName} name  @param {string} label  @param {() => unknown} press  @param {object} [attributes] */
export const iconButton = (name, label, press, attributes = {}) =>
  button(icon(name), press, { class: "tool", ...labelled(name, label), ...attributes });

/** @param {IconName} name  @param {string} label  @param {string} href  @param {object} [attributes] */
export const iconLink = (name, label, href, attributes = {}) =>
  el("a", { class: "button tool", href, ...labelled(name, label), ...attributes }, icon(name));
