/** @import { Scene } from "../lib/types.js" */
import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dialog } from "../lib/notices.js";

/** The set phrases, by the server's keys. Each player reads them in their own language. @returns {Record<string, string>} */
export const remarkTexts = () => ({
  hello: t("Hello!"),
  "good-luck": t("Good luck!"),
  "well-played": t("Well played!"),
  thanks: t("Thanks!"),
  oops: t("Oops!"),
  "one-moment": t("One moment, please."),
  "good-game": t("Good game!"),
});

/** @param {Scene} scene */
export function showRemarks(scene) {
  return dialog(t("Say something"), (close) => {
    const buttons = Object.entries(remarkTexts()).map(([remark, text]) =>
      button(text, () => {
        scene.send({ type: "say", remark });
        close();
      }),
    );
    return { body: [el("div", { class: "row" }, buttons)] };
  });
}
