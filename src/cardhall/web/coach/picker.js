// Entering pieces on the analysis board: the whole pack, and the places that a press on it fills.
// A press on a piece that has been entered always takes it out again.

/** @import { Child } from "../lib/types.js" */
/** @import { Position } from "./position.js" */
import { button, classes, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { arrowKeys } from "../lib/input.js";
import { face, isCard, pieceName } from "../lib/pieces.js";
import { seatName } from "./position-form.js";

/** @typedef {"hand" | "turned" | "moves" | "arrived" | "trick" | "gone" | "offered" | "piles" | "melds"} Target */

/** Return a move's text without its verb. @param {string} move */
const objectOf = (move) => move.split(" ").slice(1).join(" ");

/** @param {string} text  @param {() => unknown} onclick  @param {Record<string, any>} attributes */
function key(text, onclick, attributes) {
  const kind = classes(isCard(text) ? "card" : "tile", attributes.class);
  return el(
    "button",
    { type: "button", onclick, "aria-label": pieceName(text), ...attributes, class: kind },
    face(text),
  );
}

export class Picker {
  /** @type {Target} */
  target = "hand";
  /** What the seat to move may do. @type {string[]} */
  choices = [];
  /** Which pile and which meld a press adds to. */
  #rows = { piles: 3, melds: 0 };
  /** Whether the hand lacks just the one card that the player has drawn unseen. */
  #drawing = false;

  /** @param {Position} position  @param {() => void} changed  @param {() => void} redraw */
  constructor(position, changed, redraw) {
    this.position = position;
    this.changed = changed;
    this.redraw = redraw;
    this.#rows.melds = position.melds.length - 1;
    if (position.moves.length && !position.midRound) this.target = "moves";
    else if (position.handIsFull || (position.turned.length && position.hand.length)) this.#moveOn();
  }

  /** Aim the picker at the next thing that has to be entered. */
  #moveOn() {
    const { turnsUp, turned, hand, handIsFull, game, midRound } = this.position;
    const { full_hand: full, by_moves: byMoves, asks } = game.entry;
    // Where a hand has no fixed size, turning a card up says that it is all there.
    const handDone = handIsFull || (!full && hand.length > 0);
    if (midRound) this.target = "trick" in asks ? "trick" : "gone";
    else if (turnsUp && !turned.length) this.target = "turned";
    else if (byMoves) this.target = handDone ? "moves" : "hand";
    else this.target = hand.length + 1 === full && !this.position.offered.length ? "offered" : "hand";
  }

  /** Whether a press on a card makes this move, so that it needs no button. @param {string} move */
  makes(move) {
    return isCard(move) || isCard(objectOf(move));
  }

  /** Enter a move. Answering a card on offer changes the hand instead. @param {string} move */
  play(move) {
    const { position } = this;
    const keeps = position.game.entry.keeping[move];
    if (keeps === undefined) {
      position.addMove(move);
      this.target = "moves";
    } else {
      const offered = position.turned.splice(0);
      if (keeps) position.hand.push(...offered);
      this.#drawing = !keeps;
      if (keeps) this.#moveOn();
      else this.target = "hand";
    }
    this.changed();
  }

  /** @param {string} text */
  #pick(text) {
    const { position, target } = this;
    // The card may be played, or as the position has it, discarded or passed.
    if (target === "moves") return this.play(this.choices.find((move) => objectOf(move) === text) ?? text);
    const pieces = target === "piles" || target === "melds" ? position[target][this.#rows[target]] : position[target];
    const single = target === "turned" || target === "offered";
    if ((single || isCard(text)) && pieces.includes(text)) return this.#remove(target, pieces, text);
    if (single) pieces.splice(0);
    pieces.push(text);
    const full = target === "hand" && (position.handIsFull || this.#drawing);
    if (full || target === "turned" || (target === "arrived" && pieces.length === position.game.entry.arriving)) {
      this.#drawing = false;
      this.#moveOn();
    }
    this.changed();
  }

  /** @param {Target} target  @param {string[]} pieces  @param {string} text */
  #remove(target, pieces, text) {
    pieces.splice(pieces.lastIndexOf(text), 1);
    this.target = target;
    this.changed();
  }

  /** @param {Target} target */
  #aim(target) {
    this.target = target;
    this.redraw();
  }

  /** The places that can be filled now, with their labels. @returns {[Target, string][]} */
  #places() {
    const { hand, turnsUp, arrived, game, layout, midRound } = this.position;
    const { asks, by_moves: byMoves } = game.entry;
    /** @type {Target[]} */
    const asked = midRound ? ["trick", "gone"] : ["offered", "piles", "melds"];
    /** @type {[Target, string | false | null | undefined][]} */
    const places = [
      ["hand", `${layout.handLabel()} · ${hand.length}`],
      ["turned", turnsUp && game.turned],
      ["arrived", !midRound && (arrived.length > 0 || this.target === "arrived") && t("You got")],
      ["moves", byMoves && !midRound && t("Moves")],
    ];
    places.splice(
      midRound ? 1 : places.length,
      0,
      ...asked.map((name) => /** @type {[Target, string]} */ ([name, asks[name]])),
    );
    return places.flatMap(([name, label]) => (label ? [[name, label]] : []));
  }

  /** Draw entered pieces.
   * @param {Target} target  @param {string[]} pieces  @param {string[]} [shown]  The same pieces, in another order.
   * @param {(text: string, index: number) => string} [marks] */
  #entered(target, pieces, shown = pieces, marks = () => "") {
    return shown.map((text, index) =>
      el(
        "span",
        { class: "slot" },
        key(text, () => this.#remove(target, pieces, text), {
          class: marks(text, index),
          name: text,
          "aria-label": t("Take out {piece}", { piece: pieceName(text) }),
          "data-focus": `${target === "hand" ? "held" : target}-${index}`,
        }),
      ),
    );
  }

  /** The place of the one piece that is turned up or on offer. @param {"turned" | "offered"} target  @param {string} label */
  #single(target, label) {
    const pieces = this.position[target];
    const outline = el("span", {
      class: `${this.position.layout.pieceKind} outline`,
      onclick: () => this.#aim(target),
    });
    return el(
      "div",
      { class: "single" },
      pieces.length ? this.#entered(target, pieces) : outline,
      el("small", {}, label),
    );
  }

  /** The rows under the pack, for what is neither in the hand nor a move. @param {[Target, string][]} places */
  #rowsOf(places) {
    const { position, target } = this;
    /** @param {Target} name  @param {Child} label  @param {string[]} pieces */
    const row = (name, label, pieces) =>
      el("div", { class: `picker-place ${name}` }, label, el("div", {}, this.#entered(name, pieces)));
    /** @param {"piles" | "melds"} name  @param {number} index  @param {string} label */
    const chooser = (name, index, label) => {
      const choose = () => {
        this.#rows[name] = index;
        position[name][index] ??= [];
        this.#aim(name);
      };
      const pressed = target === name && this.#rows[name] === index;
      return button(label, choose, { class: "small", "aria-pressed": pressed, "data-focus": `${name}-row-${index}` });
    };
    return places.flatMap(([name, label]) => {
      if (name === "trick" || name === "gone" || name === "arrived")
        return position[name].length || target === name ? [row(name, el("small", {}, label), position[name])] : [];
      if (name !== target || (name !== "piles" && name !== "melds")) return [];
      const { piles, melds } = position;
      if (name === "piles")
        return piles.map((pile, seat) => row(name, chooser(name, seat, seatName(position, seat)), pile));
      const rows = melds.map((meld, index) => row(name, chooser(name, index, t("rack|Meld")), meld));
      return melds.at(-1)?.length ? [...rows, row(name, chooser(name, melds.length, t("Next meld")), [])] : rows;
    });
  }

  /** @param {string[]} played */
  #pack(played) {
    const { hand, turned, arrived, trick, gone, offered, piles, melds, midRound, pack } = this.position;
    const elsewhere = midRound ? [trick, gone] : [turned, arrived, played, offered, ...piles, ...melds];
    const placed = this.target === "moves" ? played : [...hand, ...elsewhere.flat()];
    const kinds = [...new Set(pack)];
    const columns = kinds.filter((text) => (isCard(text) ? text[1] === pack[0][1] : text[0] === pack[0][0])).length;
    const focused = kinds.find((text) => document.activeElement?.getAttribute("data-piece") === text) ?? kinds[0];
    const keys = kinds.map((text) => {
      const used = placed.filter((each) => each === text).length >= pack.filter((each) => each === text).length;
      const own = this.target === "moves" && !used && [...hand, ...arrived].includes(text);
      return key(text, () => this.#pick(text), {
        class: classes(used && "used", own && "own"),
        tabindex: text === focused ? 0 : -1,
        "data-piece": text,
        "data-focus": text,
      });
    });
    const onkeydown = (/** @type {KeyboardEvent} */ event) => arrowKeys(event, columns);
    const marks = { class: "pack", role: "group", "aria-label": t("The pack"), style: { "--columns": columns } };
    return el("div", { ...marks, onkeydown }, keys);
  }

  /** @param {string} [best]  The move to mark. */
  element(best) {
    const { hand, moves, layout, pack, midRound } = this.position;
    const [named, places] = [best?.split(" ") ?? [], this.#places()];
    const played = midRound ? [] : moves.flatMap((move) => move.split(" "));
    const sorted = [...hand].sort((a, b) => pack.indexOf(a) - pack.indexOf(b));
    const held = this.#entered("hand", hand, sorted, (text, index) =>
      classes(played.includes(text) && "used", named.includes(text) && sorted.indexOf(text) === index && "suggested"),
    );
    const tabs = places.map(([name, label]) =>
      button(label, () => this.#aim(name), { "aria-pressed": this.target === name, "data-focus": name }),
    );
    const singles = places.map(
      ([name, label]) => (name === "turned" || name === "offered") && this.#single(name, label),
    );
    return el(
      "div",
      { class: classes("picker", `with-${layout.pieceKind}s`) },
      el("div", { class: "tabs", role: "group", "aria-label": t("What a press on the pack enters") }, tabs),
      el(
        "div",
        { class: "entered" },
        el("div", { class: "held", role: "group", "aria-label": layout.handLabel() }, held),
        singles,
      ),
      this.#pack(played),
      this.#rowsOf(places),
    );
  }
}
