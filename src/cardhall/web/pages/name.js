// Asking for the player's name, and changing it.

import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dialog } from "../lib/notices.js";
import { settings } from "../lib/storage.js";
import { rename } from "../transport/identity.js";
import { field } from "./fields.js";

const LONGEST_NAME = 20;

/** What is typed and not yet saved. It outlives its field, which a waiting room draws afresh. @type {string | null} */
let draft = null;
let problem = "";
let saving = Promise.resolve(true);

/** @param {string} text */
function showProblem(text) {
  problem = text;
  for (const line of document.querySelectorAll(".name-field .problem")) line.textContent = text;
  for (const box of document.querySelectorAll(".name-field input")) box.setAttribute("aria-invalid", String(!!text));
}

/** Send what has been typed, if anything, and return whether the server took it. An empty field changes nothing. */
export function saveName() {
  saving = saving.then(async () => {
    const typed = draft;
    if (!typed?.trim() || typed === settings.name) return true;
    try {
      await rename(typed);
      if (draft === typed) draft = null;
      return true;
    } catch (error) {
      if (draft === typed) showProblem(/** @type {Error} */ (error).message);
      return false;
    }
  });
  return saving;
}

/** A field that saves the name when it is left. @param {() => unknown} [enter]  What the Enter key does. */
export function nameField(enter = saveName) {
  const box = el("input", {
    type: "text",
    name: "name",
    value: draft ?? settings.name,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    enterkeyhint: "done",
    "aria-invalid": !!problem,
    "data-focus": "name",
    oninput: () => {
      draft = box.value;
      showProblem("");
    },
    onchange: saveName,
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.isComposing && enter(),
  });
  box.setSelectionRange(box.value.length, box.value.length); // Typing goes on at the end when it is drawn afresh.
  const line = el("p", { class: "problem", role: "alert" }, problem);
  return el("div", { class: "name-field" }, field(t("Your name"), box), line);
}

/** Ask for a name in a dialog, and return whether one was given. */
export async function askName() {
  let given = false;
  await dialog(t("What should your friends call you?"), (close) => {
    const submit = async () => {
      if (!(draft ?? settings.name).trim()) return showProblem(t("Type a name first."));
      given = await saveName();
      if (given) close();
    };
    const row = nameField(submit);
    row.querySelector("input")?.setAttribute("autofocus", "");
    return { body: [row], buttons: [button(t("Cancel"), close), button(t("Save"), submit, { class: "primary" })] };
  });
  draft = null;
  showProblem("");
  for (const box of document.querySelectorAll("input[name=name]")) Object.assign(box, { value: settings.name });
  return given;
}

/** Return whether the player has a name, after asking for one if need be. @returns {Promise<boolean>} */
export async function ensureName() {
  return ((await saveName()) && settings.name !== "") || askName();
}
