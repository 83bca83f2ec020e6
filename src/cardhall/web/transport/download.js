// Saves what the server gives only to its player. A plain link cannot carry a key.

import { el } from "../lib/dom.js";
import { toastError } from "../lib/notices.js";
import { request } from "./api.js";
import { credentialFor } from "./player.js";

const KEPT_FOR = 60_000; // Safari reads the file only once the player has agreed to save it.

/** @param {Blob} content  @param {string} name */
export function saveFile(content, name) {
  const url = URL.createObjectURL(content);
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEPT_FOR);
}

/** The attributes of a link that downloads a table's record. @param {{id: string, game: string}} table */
export function recordLink({ id, game }) {
  const href = `/api/tables/${id}/record`;
  /** @param {string} text */
  const save = (text) => saveFile(new Blob([text], { type: "application/toml" }), `${game}-${id}.toml`);
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    request(href, undefined, credentialFor(id)).then(save, toastError);
  };
  return { href, download: true, onclick };
}
