/** @import { Layout } from "../lib/types.js" */
import { classes, el, upTo } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { piece } from "../lib/pieces.js";
import { bidButtons, describeCardOrBid, FULL_PACK, hand, keyOf, stock, trick } from "./cards.js";

/** @type {Layout} */
export const ohHell = {
  emblem: ["3D", "QC", "KH"],
  dealing: () => ({ pack: FULL_PACK }),
  middle(scene) {
    const { view } = scene;
    const card = view.trump_card && piece(view.trump_card, { "data-key": keyOf(scene, view.trump_card) });
    const label = el(
      "span",
      { class: "caption" },
      view.trump_mode === "none" ? t("No trump") : card ? t("Trump") : t("Trump: ?"),
    );
    const pile = stock(card, { class: classes("beside", view.phase === "play" && "aside") });
    pile.append(label);
    return [pile, ...trick(scene)];
  },
  actions: (scene) =>
    scene.view.phase === "bid" && scene.view.legal.length ? bidButtons(scene, upTo(scene.view.hand_size + 1)) : [],
  hand,
  describe: describeCardOrBid,
  standing({ view }, seat) {
    if (view.phase === "bid") return null;
    return view.taken[seat] === view.bids[seat] ? "exact" : view.taken[seat] > view.bids[seat] ? "over" : null;
  },
  sheetNote({ facts }, seat) {
    const [bid, taken] = [facts.bids[seat], facts.taken[seat]];
    const label = t("bid {bid}, took {taken}", { bid, taken });
    return el(
      "span",
      { class: classes("bid", bid === taken && "made"), role: "img", "aria-label": label, title: label },
      String(bid),
    );
  },
};
