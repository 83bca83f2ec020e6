// Labelled form controls.

/** @import { Choice } from "../lib/types.js" */
import { button, classes, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/notices.js";
import { beforeChange } from "../lib/press-guard.js";

const SHORT_CHOICE = 12; // A menu with a choice of more letters than this gets a line of its own on a phone.

/** @param {string} label  @param {HTMLElement} control  @param {string} [help] */
export function field(label, control, help) {
  const wide =
    control instanceof HTMLSelectElement && [...control.options].some(({ text }) => text.length > SHORT_CHOICE);
  return el(
    "label",
    { class: classes("field", wide && "wide") },
    el("span", {}, label, help && el("small", {}, help)),
    control,
  );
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

/** @param {object} attributes  @param {(value: number | undefined) => void} change  Given nothing for an empty box. */
export function numberBox(attributes, change) {
  const oninput = () => change(box.value ? Number(box.value) : undefined);
  const box = el("input", { type: "number", oninput, ...attributes });
  return box;
}

/** Replace a form's controls, and put the focus back on the one of the same name. @param {() => void} replace */
export function keepingFocus(replace) {
  const name = document.activeElement?.getAttribute("name");
  beforeChange();
  replace();
  if (name) document.getElementsByName(name)[0]?.focus();
}

/** A link, with a button that copies it.
 * @param {string} label  @param {string} [link]  @param {string} [done]  What to say once it is copied. */
export function linkField(label, link = location.href, done = t("The link is copied. Send it to your friends.")) {
  const address = el("input", {
    type: "text",
    readonly: true,
    value: link,
    "aria-label": label,
    "data-focus": "link",
  });
  return el("div", { class: "invitation" }, address, copyButton(address, t("Copy link"), done));
}

/** @param {HTMLInputElement | HTMLTextAreaElement} box  @param {string} label  @param {string} done */
export function copyButton(box, label, done) {
  const copy = async () => {
    box.select();
    // The clipboard is there only over HTTPS.
    const copied = await navigator.clipboard?.writeText(box.value).then(
      () => true,
      () => false,
    );
    toast(copied || document.execCommand("copy") ? done : t("The link is selected: copy it."));
  };
  return button(label, copy, { "data-focus": "copy" });
}

/** A warning, if other devices cannot reach the page's address. */
export function loopbackNote() {
  if (!/^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname)) return null;
  const text = t(
    "This link works only on this computer. For other devices, start the server with --host 0.0.0.0 and open it by this computer's network address.",
  );
  return el("p", { class: "quiet" }, text);
}
