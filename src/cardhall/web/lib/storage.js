// What this browser remembers. If it refuses storage, the page still works until it is closed.

/** @type {Map<string, string>} */
const fallback = new Map();

/** @template T  @param {string} key  @param {T} otherwise  @returns {T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(`cardhall.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key  @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`cardhall.${key}`, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

/** Forget all that is kept here of a player. The settings stay, without the name. */
export function forgetPlayer() {
  fallback.clear();
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith("cardhall.")) localStorage.removeItem(key);
  } catch {
    // The browser refuses storage, so it holds nothing.
  }
  changeSettings({ name: "" });
}

export const settings = {
  language: navigator.language.startsWith("tr") ? "tr" : "en",
  name: "",
  opponents: "club",
  speed: "normal",
  sound: true,
  notify: false,
  vibrate: true,
  coaching: false,
  clock: 0,
  listed: false,
  playForced: false,
  fourColours: false,
  okeyFaceDown: false,
  oneTap: false,
  yellowTiles: false,
  ...recall("settings", {}),
};

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  applySettings();
}

export function applySettings() {
  document.documentElement.dataset.deck = settings.fourColours ? "four" : "two";
  document.documentElement.dataset.tiles = settings.yellowTiles ? "yellow" : "green";
}

/**
 * @typedef {object} Place  A seat that was taken in this browser. Its token lets it pass to another player.
 * @property {string} token
 * @property {number} seat
 * @property {boolean} [claimed]  Whether the server has been asked to tie it to the present player.
 * @property {boolean} [second]  Whether the player has another seat at that table, so that only the token holds this one.
 */

/** @returns {Record<string, Place>} By the table's id. */
export const mySeats = () => recall("seats", {});

/** @param {Record<string, Place>} places */
export const keepSeats = (places) => remember("seats", { ...mySeats(), ...places });

/** @param {string} id */
export function forgetSeat(id) {
  const { [id]: _, ...others } = mySeats();
  remember("seats", others);
}
