// The time left for a move. It ticks in place, so the table is not redrawn for it.

/** @import { State } from "../lib/types.js" */
import { all, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const TICK = 250; // milliseconds
const URGENT = 10; // seconds

let [deadline, urgentFrom, ticker] = [0, 0, 0];

/** Set the clock by a state that has just arrived. @param {State} state */
export function setClock({ table, view, waited }) {
  clearInterval(ticker);
  if (!table.clock || !view || view.over) return;
  deadline = performance.now() + 1000 * (table.clock - waited);
  urgentFrom = Math.min(URGENT, table.clock / 2);
  ticker = setInterval(() => all(document, ".clock").forEach(showTime), TICK);
}

/** The seat whose time is running, unless a bot is about to move there. @param {State} state */
export function timedSeat({ table, view }) {
  const turn = view?.turn ?? null;
  if (!table.clock || turn === null) return null;
  const { player, handed_over: handedOver, playing_out: playingOut, vacant } = table.seats[turn];
  if (vacant && table.listed) return null;
  return player === "human" && !handedOver && !playingOut ? turn : null;
}

export function clockFace() {
  const face = el("span", { class: "clock", role: "timer", "aria-label": t("Time left") });
  showTime(face);
  return face;
}

/** @param {HTMLElement} face */
function showTime(face) {
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  const parts = hours ? [hours, minutes, seconds] : [minutes, seconds];
  const text = parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
  if (face.textContent !== text) face.textContent = text;
  face.classList.toggle("urgent", left <= urgentFrom);
}
