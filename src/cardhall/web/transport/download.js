// Saves what the server gives only to its player. A plain link cannot carry a key.

import { el } from "../lib/dom.js";
import { toastError } from "../lib/notices.js";
import { respond } from "./api.js";
import { credentialFor } from "./player.js";

const KEPT_FOR = 60_000; // Safari reads the file only once the player has agreed to save it.

/** A failure is thrown as a `Refusal`. @param {string} path  @param {string | undefined} token  @param {string} name */
export async function saveFile(path, token, name) {
  const { chunks } = await respond(path, undefined, token);
  const parts = [];
  for await (const chunk of chunks) parts.push(chunk);
  // With this type, no browser adds an ending of its own to the name.
  const url = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEPT_FOR);
}

/** The attributes of a link that downloads a table's record. @param {{id: string, game: string}} table */
export function recordLink({ id, game }) {
  const href = `/api/tables/${id}/record`;
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    saveFile(href, credentialFor(id), `${game}-${id}.toml`).catch(toastError);
  };
  return { href, download: true, onclick };
}
