// A record from a file. It is kept for this tab, so that its review outlasts a reload.

import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { showPage } from "../lib/input.js";
import { confirm, toast } from "../lib/notices.js";
import { heading } from "../pages/heading.js";

const KEY = "cardhall.record";
const NAME = "cardhall.record.name";
const SEAT = "cardhall.record.seat";
const LARGEST = 4_000_000; // bytes, as the server has it

/** @param {File} file */
export async function reviewFile(file) {
  if (/\.zip$/i.test(file.name)) return toast(t("That file holds several games: unpack it, and choose one of them."));
  if (file.size > LARGEST) return toast(t("That file is too large to be a record: choose another."));
  const question = t("Leave this table to review the record? Your seat is kept, but a bot may play for you.");
  if (atLiveTable() && !(await confirm(question, t("Review the record")))) return;
  try {
    sessionStorage.setItem(KEY, await file.text());
    sessionStorage.setItem(NAME, file.name);
    sessionStorage.removeItem(SEAT);
    location.assign("/review?file");
  } catch {
    toast(t("The browser could not read or keep that file: choose another, or allow this site to store data."));
  }
}

/** A table is live from its waiting room until it offers a rematch. */
const atLiveTable = () => location.pathname.startsWith("/t/") && !document.querySelector(".open-rematch");

export const chosenName = () => sessionStorage.getItem(NAME) ?? "";

/** The seat that the reader had in the record, once that is settled. */
export const readersSeat = () => (sessionStorage.getItem(SEAT) === null ? null : Number(sessionStorage.getItem(SEAT)));

/** @param {number} seat */
export const keepReadersSeat = (seat) => sessionStorage.setItem(SEAT, String(seat));

export const chosenRecord = () =>
  new URLSearchParams(location.search).has("file") ? sessionStorage.getItem(KEY) : null;

/** @param {string} [problem]  Why the last record could not be reviewed. */
export function askForFile(problem) {
  const input = el("input", { type: "file", onchange: () => input.files?.[0] && reviewFile(input.files[0]) });
  showPage(
    el(
      "main",
      { class: "page narrow" },
      heading(t("Review a record")),
      el("p", { class: "problem", role: "alert" }, problem),
      el(
        "label",
        { class: "drop-zone" },
        icon("review"),
        t("Drop a record here"),
        el("span", { class: "button primary" }, t("Choose a file")),
        input,
      ),
      el("p", { class: "quiet" }, t("The games that you played here have a review button on your page.")),
    ),
  );
}
