/** @import { Child, Game } from "../lib/types.js" */
import { button, el } from "../lib/dom.js";
import { dialog, toastError } from "../lib/notices.js";

/**
 * Ask which game, in a dialog.
 * @param {string} title  @param {string} about  @param {Game[]} games  @param {(game: Game) => Promise<unknown>} start
 * @param {(game: Game) => Child} note  What to show after a game's title.
 */
export function chooseGame(title, about, games, start, note) {
  const buttons = games.map((game) =>
    button([game.title, note(game)], () => start(game).catch(toastError), { "data-focus": game.name }),
  );
  return dialog(title, () => ({
    body: [el("p", { class: "quiet" }, about), el("div", { class: "game-choice" }, buttons)],
  }));
}
