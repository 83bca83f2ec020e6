// What a player's page calls each of the games' own metrics. The arena has the same ones.

import { t } from "../lib/i18n.js";

/** @returns {Record<string, string>} */
export const figureLabels = () => ({
  calls: t("Rounds in which you made trump"),
  calls_made: t("Calls that you made good"),
  loners: t("Calls on which you went alone"),
  euchres: t("Their calls that you euchred"),
  exact_bids: t("Bids made exactly"),
  over: t("Rounds with too many tricks"),
  under: t("Rounds with too few tricks"),
  contracts_made: t("Contracts made"),
  bags: t("Bags a round"),
  nils: t("Rounds in which you bid nil"),
  nils_made: t("Nils made"),
  clean: t("Rounds without a point"),
  moons: t("Moons shot"),
  first_out: t("Rounds in which you went out"),
  cards_left: t("Cards left when you did not"),
  opening_rate: t("Rounds in which you opened"),
  finishes: t("Rounds that you finished"),
  with_pairs: t("Of those, with pairs"),
  with_okey: t("Finishes with the okey"),
  penalties: t("Penalty points a round"),
});
