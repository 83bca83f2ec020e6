// Leads, days and times, as the pages of today's deals write them.

import { t } from "../lib/i18n.js";

const language = () => document.documentElement.lang;

/** @param {number} lead */
export const leadText = (lead) => lead.toLocaleString(language(), { signDisplay: "exceptZero" }).replace("-", "−");

/** @param {string} day  As in 2030-12-31. */
export const dayText = (day) => new Date(day).toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" });

/** Say when the next deals come, by the reader's own clock. @param {number} seconds */
export function nextDeals(seconds) {
  const minute = 60_000;
  const then = new Date(Math.round((Date.now() + 1000 * seconds) / minute) * minute);
  return t("New deals at {time}", { time: then.toLocaleTimeString(language(), { timeStyle: "short" }) });
}

/** @param {string} game  @param {string | null} [day] */
export const dailyUrl = (game, day) => `/daily/${game}${day ? `?day=${day}` : ""}`;

export const giveUpDaily = () => t("You will not be ranked, and you cannot play these deals again.");
