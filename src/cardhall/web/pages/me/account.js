// What a player can do about themselves: change their name, take their games away, and be deleted.

import { button, el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { confirm, toast, toastError } from "../../lib/notices.js";
import { saveFile } from "../../transport/download.js";
import { deletePlayer, myKey } from "../../transport/identity.js";
import { showDeviceLink } from "../device-link.js";
import { askName } from "../name.js";

let downloading = false;

async function download() {
  toast(t("Gathering your games…"));
  if (downloading) return;
  downloading = true;
  try {
    await saveFile("/api/me/download", myKey(), "cardhall-games.zip");
    toast();
  } catch (error) {
    toastError(error);
  }
  downloading = false;
}

async function remove() {
  const question = [
    t("Your name, ratings and list of games go for good, on all your devices."),
    t("A bot takes your seat in unfinished games. Your friends keep their games, without your name."),
    t("If you want to keep your games, download them first."),
  ];
  if (await confirm(question.join(" "), t("Delete me")))
    await deletePlayer().then(() => location.replace("/"), toastError);
}

/** @param {() => void} redraw */
export const account = (redraw) =>
  el(
    "section",
    { class: "panel account" },
    el("h2", {}, t("You are in charge")),
    el(
      "div",
      { class: "row" },
      button(t("Change my name"), () => askName().then(redraw), { "data-focus": "rename" }),
      button(t("Use another device"), () => showDeviceLink(), { "data-focus": "device" }),
      button(t("Download all my games"), download, { "data-focus": "download-all" }),
      button(t("Delete me"), remove, { class: "danger", "data-focus": "delete" }),
    ),
  );
