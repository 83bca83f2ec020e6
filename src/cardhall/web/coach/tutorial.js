// The coach's panel in a tutorial. The server says which tips apply, and this shows each of them once.

/** @import { Child, Scene } from "../lib/types.js" */
import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { announce, dialog, toastError } from "../lib/notices.js";
import { rich } from "../lib/pieces.js";
import { recall, remember } from "../lib/storage.js";
import { Choices } from "../pages/choices.js";
import { startTable } from "../pages/setup.js";
import { act } from "../transport/player.js";

/**
 * @typedef {{name: string, text: string}} Tip
 * @typedef {{number: number, tips: Tip[], suggestion: {moves: string[], text: string} | null}} Guidance
 */

const BETWEEN_TRIES = 2000; // milliseconds

/** @param {Scene} scene */
export const isLearner = ({ table, seat }) => table.tutorial && seat === 0;

/** A beginner's first real game is against the easy bots. @param {Scene} scene */
function startRealGame({ game }) {
  const choices = new Choices(game);
  choices.opponents = "easy";
  return startTable(choices, false);
}

/** @param {Scene} scene */
export const realGameButton = (scene) =>
  button(t("Play a real game"), () => startRealGame(scene).catch(toastError), {
    class: "primary",
    autofocus: true,
    "data-focus": "real-game",
    "data-next": true,
  });

/** The coach's word on the score, for the dialog at the end. It is filled in when it arrives. @param {Scene} scene */
export function scoreTip({ table }) {
  const line = el("p", { class: "score-tip", role: "status" });
  act(table.id, "guidance").then(({ tips }) => line.append(tips[0].text), toastError);
  return line;
}

/** @param {Scene} scene */
function offerToSkip(scene) {
  const leave = (/** @type {() => unknown} */ next) => () => act(scene.table.id, "leave").then(next).catch(toastError);
  return dialog(t("Skip the tutorial?"), () => ({
    body: [el("p", {}, t("You can start it again from the front page, under Learn a game."))],
    buttons: [
      button(
        t("Front page"),
        leave(() => location.assign("/")),
      ),
      button(
        t("Play a real game"),
        leave(() => startRealGame(scene)),
        { class: "primary" },
      ),
    ],
  }));
}

export class TutorialPanel {
  /** @type {Guidance | null} */
  #guidance = null;
  #askedAt = -1;
  /** The tip on show. Making a move counts as having read it. @type {{tip: Tip, number: number} | null} */
  #showing = null;
  #announced = "";

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    const kept = recall("tutorial", { id, read: /** @type {string[]} */ ([]) });
    this.read = new Set(kept.id === id ? kept.read : []);
  }

  /** @param {Scene} scene  @param {number} number  @returns {{aboveFelt?: Child, suggested?: string[]}} */
  parts(scene, number) {
    if (!isLearner(scene) || scene.view.over) return {};
    if (this.#showing?.number !== number) this.#markRead();
    const myTurn = scene.view.legal.length > 0 && !scene.pause;
    if (myTurn && this.#askedAt !== number) void this.#ask(scene, number);
    const now = myTurn && this.#guidance?.number === number ? this.#guidance : null;
    const tip = now?.tips.find(({ name }) => !this.read.has(name));
    this.#showing = tip ? { tip, number } : null;
    const text = tip?.text ?? now?.suggestion?.text ?? "";
    if (text && text !== this.#announced) announce(text);
    this.#announced = text;
    const next = () => {
      this.#markRead();
      scene.redraw();
    };
    const panel = el(
      "section",
      { class: "tutorial", "aria-label": t("The coach"), "data-tip": tip?.name },
      el("p", { class: text ? null : "quiet" }, text ? rich(text) : !myTurn && t("Watch what the others do.")),
      iconButton("close", t("Skip the tutorial"), () => offerToSkip(scene)),
      tip && button(t("Got it"), next, { class: "small primary", "data-focus": "got-it", "data-next": true }),
    );
    return { aboveFelt: panel, suggested: tip ? [] : now?.suggestion?.moves };
  }

  #markRead() {
    if (!this.#showing) return;
    this.read.add(this.#showing.tip.name);
    this.#showing = null;
    remember("tutorial", { id: this.id, read: [...this.read] });
  }

  /** @param {Scene} scene  @param {number} number */
  async #ask(scene, number) {
    this.#askedAt = number;
    const found = await act(this.id, "guidance").catch(() => null);
    if (!found) await new Promise((done) => setTimeout(done, BETWEEN_TRIES));
    if (this.#askedAt !== number) return;
    if (found) this.#guidance = found;
    else this.#askedAt = -1;
    scene.redraw();
  }
}
