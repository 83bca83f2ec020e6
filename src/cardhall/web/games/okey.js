// The table of both Okey games: the stock, the four piles, what has been laid, and the buttons.

/** @import { Child, Layout, Round, Scene } from "../lib/types.js" */
import { button, classes, el, upTo } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { confirm, dialog, toast } from "../lib/notices.js";
import { back, piece, pieceName } from "../lib/pieces.js";
import { stepsTo } from "../table/seats.js";
import { moveButton } from "./cards.js";
import { beginDrag } from "./drag.js";
import { lay, placesFor, rackElement, rackOf, receiveAppraisal, sortRack, useTile, valuedGroups } from "./okey-hand.js";

/** @typedef {{owner: number, tiles: string[], value: number}} Laid */

const PACK = [...[..."rlgb"].flatMap((colour) => upTo(26).map((index) => colour + (1 + (index >> 1)))), "f0", "f1"];
const CORNERS = ["south-east", "north-east", "north-west", "south-west"];

/** @param {string} move */
function describe(move) {
  const [verb, tile, number] = move.split(" ");
  const tiles = move.slice(verb.length + 1);
  const words = {
    draw: t("Draw"),
    take: t("Take"),
    return: t("Give back"),
    collect: t("Collect"),
    show: t("Show the sign's twin"),
    discard: t("Discard {card}", { card: tile }),
    finish: t("Finish with {tile}", { tile }),
    meld: t("Lay {tiles}", { tiles }),
    pair: t("Lay {tiles}", { tiles }),
    add: t("Add {tile} to meld {number}", { tile, number }),
    swap: t("Swap {tile} for an okey", { tile }),
  };
  return words[/** @type {keyof typeof words} */ (verb)];
}

/** Getting a tile is a press, or a drag to the slot where it should go. @param {Scene} scene  @param {string} move */
function dragToRack(scene, move) {
  /** @param {HTMLElement} target */
  const drop = (target) => {
    const [kind, slot] = target.dataset.drop?.split(" ") ?? [];
    if (kind !== "slot") return;
    rackOf(scene).landing = Number(slot);
    scene.play(move);
  };
  return (/** @type {PointerEvent} */ event) => scene.view.legal.includes(move) && beginDrag(event, drop);
}

/** @param {Scene} scene  @param {number} seat */
function pile(scene, seat) {
  const { view } = scene;
  const steps = stepsTo(scene, seat);
  const tiles = /** @type {string[]} */ (view.piles[seat]);
  const selected = scene.seat === null ? -1 : rackOf(scene).selected;
  const discards = steps === 0 && view.legal.some((move) => move.startsWith("discard"));
  const takes = steps === 3 && view.legal.includes("take");
  const title = t("Discards: {name}", { name: scene.table.seats[seat].name });
  const look = () =>
    dialog(title, () => ({
      body: [
        tiles.length
          ? el(
              "div",
              { class: "spread" },
              tiles.map((tile) => piece(tile)),
            )
          : t("None yet."),
      ],
    }));
  const press = () =>
    takes ? scene.play("take") : discards && selected >= 0 ? useTile(scene, selected, "discard") : look();
  const attributes = {
    type: "button",
    class: classes("pile", CORNERS[steps], (takes || discards) && "live"),
    onclick: press,
    onpointerdown: takes ? dragToRack(scene, "take") : null,
    "aria-label": tiles.length ? `${title}, ${pieceName(tiles[0])}` : title,
    "data-drop": steps === 0 ? "discard" : steps === 3 && view.legal.includes("return") ? "return" : null,
    "data-anchor": `pile-${seat}`,
    "data-focus": `pile-${seat}`,
  };
  /** @param {number} depth */
  const lying = (depth) => {
    const travel = {
      "data-key": `pile-${view.round}-${seat}-${tiles.length - depth}`,
      "data-from": `seat-${seat}`,
      "data-to": depth || steps === 3 ? null : `seat-${(seat + 1) % 4}`,
    };
    return tiles[depth] && piece(tiles[depth], { ...travel, "aria-hidden": true });
  };
  return el("button", attributes, lying(1), lying(0));
}

/** @param {Scene} scene  @param {boolean} finishes  Whether a tile dropped here ends the round. */
function centre(scene, finishes) {
  const { view } = scene;
  const attributes = {
    type: "button",
    class: classes("pile", view.legal.includes("draw") && "live"),
    onclick: () => scene.play("draw"),
    onpointerdown: dragToRack(scene, "draw"),
    "aria-label": t("Draw from the stock, {count} left", { count: view.stock_size }),
    "data-anchor": "stock",
    "data-focus": "stock",
  };
  const leaving = upTo(view.stock_size ? 1 : 0).map(() =>
    back("tile", {
      "data-key": `stock-${view.stock_size}`,
      "data-to": view.turn === view.seat && !view.has_tile ? null : `seat-${view.turn}`,
    }),
  );
  /** @param {Child} content  @param {string} caption */
  const place = (content, caption) => el("figure", {}, content, el("figcaption", { class: "caption" }, caption));
  return el(
    "div",
    { class: "centre", "data-drop": finishes ? "finish" : null },
    place(el("button", attributes, leaving, el("span", { class: "count" }, String(view.stock_size))), t("Stock")),
    place(piece(view.sign), t("Sign")),
  );
}

/** @param {Scene} scene  @param {"meld" | "pair"} kind  @param {Laid[]} groups */
function laidArea(scene, kind, groups) {
  const { view } = scene;
  const selected = scene.seat === null ? -1 : rackOf(scene).selected;
  const held = selected < 0 ? null : rackOf(scene).slots[selected];
  const laid = groups.map(({ owner, tiles }, index) => {
    const name = kind === "meld" ? String(index + 1) : `p${index + 1}`;
    const fits = view.legal.some((move) => move.startsWith(`add ${held} ${name} `) || move === `swap ${held} ${name}`);
    const pieces = tiles.map((tile, place) => {
      const side = tile === view.okey ? "okey" : place < tiles.length / 2 ? "left" : "right";
      const travel = {
        "data-key": `${kind}-${view.round}-${index}-${tile}-${tiles.indexOf(tile) === place}`,
        "data-from": `seat-${view.moves.at(-1)?.seat}`,
      };
      return piece(tile, {
        class: classes(tile === view.okey && "wild"),
        "data-drop": `${kind} ${index + 1} ${side}`,
        ...travel,
      });
    });
    /** @param {MouseEvent} event */
    const press = (event) => {
      const target = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("[data-drop]"));
      return useTile(scene, selected, target?.dataset.drop ?? "");
    };
    const label = `${scene.table.seats[owner].name}: ${tiles.map(pieceName).join(", ")}`;
    const attributes = {
      type: "button",
      class: classes("laid", fits && "live"),
      onclick: press,
      "aria-label": label,
      title: scene.table.seats[owner].name,
    };
    return el("button", { ...attributes, "data-drop": `${kind} ${index + 1} right`, "data-focus": name }, pieces);
  });
  return (
    laid.length > 0 &&
    el("div", { class: `${kind}s`, role: "group", "aria-label": kind === "meld" ? t("Melds") : t("Pairs") }, laid)
  );
}

/** The buttons of a turn that both games have, around the game's own. @param {Scene} scene  @param {Child[]} own */
function turnButtons(scene, own) {
  if (scene.seat === null) return [];
  const { legal } = scene.view;
  const { selected } = rackOf(scene);
  const discard = () => useTile(scene, selected, "discard");
  return [
    el(
      "div",
      { class: "sorts" },
      button(t("Sort runs"), () => sortRack(scene, "by_melds"), { "data-focus": "runs" }),
      button(t("Sort pairs"), () => sortRack(scene, "by_pairs"), { "data-focus": "pairs" }),
    ),
    ...["draw", "take", "return"].map(
      (move) => legal.includes(move) && moveButton(scene, move, describe(move), { class: "primary" }),
    ),
    ...own,
    legal.some((move) => move.startsWith("discard")) &&
      button(t("Discard"), discard, { class: classes(selected >= 0 && "primary"), "data-focus": "discard" }),
  ];
}

/** The groups as they lie, with what has been laid toward an opening. @param {Scene} scene */
function tally(scene) {
  const { view } = scene;
  const groups = valuedGroups(scene);
  const melds = groups.filter((group) => group.meld);
  const pairs = groups.filter((group) => group.pair);
  /** @param {Laid[] | undefined} laid */
  const own = (laid) => laid?.filter((group) => group.owner === view.seat) ?? [];
  const points =
    melds.reduce((sum, group) => sum + (group.meld ?? 0), 0) +
    own(view.melds).reduce((sum, group) => sum + group.value, 0);
  return { melds, pairs, points, pairCount: pairs.length + own(view.pairs).length };
}

/** @param {Scene} scene  @param {number} pointsMark  @param {number} pairsMark */
function runningTotal(scene, pointsMark, pairsMark) {
  const { points, pairCount } = tally(scene);
  return el(
    "p",
    { class: "tally" },
    el(
      "span",
      { class: classes(points >= pointsMark && "reached") },
      t("Runs {value}/{mark}", { value: points, mark: pointsMark }),
    ),
    el(
      "span",
      { class: classes(pairCount >= pairsMark && "reached") },
      t("Pairs {value}/{mark}", { value: pairCount, mark: pairsMark }),
    ),
  );
}

/** @param {Scene} scene  @returns {Child[]} */
function layingButtons(scene) {
  const { view } = scene;
  if (!view.has_tile || !view.legal.length) return [];
  const { melds, pairs, points, pairCount } = tally(scene);
  const open = view.opened[scene.bottom];
  /** @param {"meld" | "pair"} verb  @param {typeof melds} groups  @param {string} label  @param {boolean} ready */
  const laying = (verb, groups, label, ready) => {
    const press = () => {
      if (!ready)
        return toast(
          t(
            "Your melds make {points} of {mark}. Put tiles together with gaps between the groups, or press Sort runs.",
            { points, mark: view.points_to_open },
          ),
        );
      // One tile must stay for the discard; if the groups hold them all, the engine knows which can be spared.
      const all = groups.flatMap((group) => group.tiles).length === view.hand.length;
      const spare = Object.values(scene.board.shortcuts).find((shortcut) => shortcut.moves[0].startsWith(verb));
      return all && spare ? scene.play(...spare.moves) : lay(scene, verb, groups);
    };
    return button(label, press, { class: classes(ready && "primary"), "aria-disabled": !ready, "data-focus": verb });
  };
  /** @param {string} verb */
  const may = (verb) => view.legal.some((move) => move.startsWith(verb));
  const collect = async () => {
    if (!view.options.collect_penalty || (await confirm(t("Collecting costs 101 penalty points."), t("Collect"))))
      scene.play("collect");
  };
  return [
    open
      ? may("meld") && melds.length > 0 && laying("meld", melds, t("Lay melds"), true)
      : may("meld") &&
        laying(
          "meld",
          melds,
          t("Open"),
          points >= view.points_to_open || melds.flatMap((group) => group.tiles).length >= view.hand.length - 1,
        ),
    may("pair") &&
      pairs.length > 0 &&
      (open || pairCount >= view.pairs_to_open) &&
      laying("pair", pairs, open ? t("Lay pairs") : t("Open with pairs"), true),
    may("collect") && button(t("Collect"), collect, { "data-focus": "collect" }),
  ];
}

/** @param {Scene} scene  @returns {Child[]} */
function finishingButtons(scene) {
  const { legal, okey: wild } = scene.view;
  const finishes = legal.filter((move) => move.startsWith("finish"));
  const best = finishes.find((move) => move === `finish ${wild}`) ?? finishes[0];
  return [
    legal.includes("show") && moveButton(scene, "show", t("Show"), { class: "primary" }),
    best && moveButton(scene, best, t("Finish"), { class: "primary" }),
  ];
}

const shared = {
  tiles: true,
  factsShown: 2,
  dealing: () => ({ pack: PACK, cannotTurnUp: (/** @type {string} */ tile) => tile[0] === "f" }),
  hand: rackElement,
  describe,
  controls: placesFor,
  receive: receiveAppraisal,
  /** @param {Round} round  @param {number} seat */
  shownHand: ({ facts, hands_left: left }, seat) =>
    facts.finisher === seat && left[seat].length ? facts.melds : [left[seat]],
};

/** @type {Layout} */
export const okey = {
  ...shared,
  emblem: ["r12", "r13", "r1"],
  entry: { fullHand: 15 },
  middle: (scene) => [
    el("div", { class: "between" }, centre(scene, true)),
    ...upTo(4).map((seat) => pile(scene, seat)),
  ],
  actions: (scene) => [
    scene.seat !== null && runningTotal(scene, 14, 7),
    ...turnButtons(scene, finishingButtons(scene)),
  ],
};

/** @type {Layout} */
export const okey101 = {
  ...shared,
  emblem: ["r10", "l10", "b10"],
  entry: { fullHand: 22, opens: true },
  middle(scene) {
    const laid = el(
      "div",
      { class: "laid-area", "data-scroll": true },
      laidArea(scene, "meld", scene.view.melds),
      laidArea(scene, "pair", scene.view.pairs),
    );
    return [
      el("div", { class: "between with-melds" }, laid, centre(scene, false)),
      ...upTo(4).map((seat) => pile(scene, seat)),
    ];
  },
  actions(scene) {
    const { view, seat } = scene;
    const closed = seat !== null && !view.opened[seat];
    return [
      closed && runningTotal(scene, view.points_to_open, view.pairs_to_open),
      ...turnButtons(scene, layingButtons(scene)),
    ];
  },
};
