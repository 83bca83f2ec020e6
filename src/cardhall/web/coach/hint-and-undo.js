// Hint and Undo at a live table.

import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { announce, toast, toastError } from "../lib/notices.js";
/** @import { Child, Scene } from "../lib/types.js" */
/** @import { Hint } from "./types.js" */
import { mayUnrate } from "../table/rated.js";
import { act } from "../transport/player.js";
import { closeBadge, hintBody, sentenceText } from "./advice.js";

export class HintAndUndo {
  /** The hint for one number of the table; null while it is on its way.
   * @type {{number: number, hint: Hint | null, open: boolean} | null} */
  #asked = null;

  /** @param {() => void} undo */
  constructor(undo) {
    this.undo = undo;
  }

  /** @param {Scene} scene  @param {number} number  @returns {{inBar?: Child, onFelt?: Child, suggested?: string}} */
  parts(scene, number) {
    if (!scene.table.coached || scene.seat === null || scene.view.over) return {};
    const asked = this.#asked?.number === number ? this.#asked : null;
    /** @param {"hint" | "undo"} name  @param {string} label  @param {() => unknown} press */
    const tool = (name, label, press) => button([icon(name), label], press, { class: "tool", "data-focus": name });
    return {
      inBar: el(
        "div",
        { class: "hint-and-undo" },
        tool("hint", t("Hint"), () => this.#ask(scene, number)),
        tool("undo", t("Undo"), async () => (await mayUnrate(scene.table, t("Take it back"))) && this.undo()),
      ),
      onFelt: asked?.open && this.#panel(scene, number, asked.hint),
      suggested: asked?.hint?.moves[0].move,
    };
  }

  /** A second press hides the hint's text, and the move stays marked. @param {Scene} scene  @param {number} number */
  async #ask(scene, number) {
    if (!scene.view.legal.length) return toast(t("Ask for a hint when it is your turn."));
    if (this.#asked?.number === number) {
      this.#asked.open = !this.#asked.open;
      return scene.redraw();
    }
    if (!(await mayUnrate(scene.table, t("Show the hint")))) return;
    const asked = { number, hint: null, open: true };
    this.#asked = asked;
    toast();
    scene.redraw();
    try {
      const hint = await act(scene.table.id, "hint");
      if (this.#asked !== asked) return;
      this.#asked = hint.number === number ? { ...asked, hint } : null;
      if (this.#asked) announce(sentenceText(hint.why, scene.view));
    } catch (error) {
      if (this.#asked !== asked) return;
      this.#asked = null;
      toastError(error);
    }
    scene.redraw();
  }

  /** @param {Scene} scene  @param {number} number  @param {Hint | null} hint */
  #panel(scene, number, hint) {
    return el(
      "section",
      { class: "hint", "aria-label": t("Hint"), tabindex: 0 },
      iconButton("close", t("Close"), () => this.#ask(scene, number)),
      hint && closeBadge(hint),
      hint ? hintBody(hint, scene.view) : el("p", {}, t("Thinking…")),
    );
  }
}
