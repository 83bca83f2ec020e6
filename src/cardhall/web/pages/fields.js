// Labelled form controls.

/** @import { Choice } from "../lib/types.js" */
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { changeSettings, settings } from "../lib/storage.js";

const LONGEST_NAME = 20;

/** @param {string} label  @param {HTMLElement} control  @param {string} [help] */
export function field(label, control, help) {
  return el("label", { class: "field" }, el("span", {}, label, help && el("small", {}, help)), control);
}

/** @param {Choice[]} choices  @param {unknown} current  @param {(value: any) => void} change  @param {string} name */
export function select(choices, current, change, name) {
  const options = choices.map(({ value, label }) => el("option", { value, selected: value === current }, label));
  const box = el("select", { name, onchange: () => change(choices[box.selectedIndex].value) }, options);
  return box;
}

/** @param {boolean} checked  @param {(value: boolean) => void} change  @param {string} name */
export function toggle(checked, change, name) {
  const box = el("input", { type: "checkbox", name, checked, onchange: () => change(box.checked) });
  return box;
}

export function nameField() {
  const box = el("input", {
    type: "text",
    name: "name",
    value: settings.name,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    "data-focus": "name",
    oninput: () => changeSettings({ name: box.value }),
    onfocus: () => box.setSelectionRange(LONGEST_NAME, LONGEST_NAME),
  });
  return field(t("Your name"), box);
}
