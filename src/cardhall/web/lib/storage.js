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

export const settings = {
  language: navigator.language.startsWith("tr") ? "tr" : "en",
  name: "",
  opponents: "club",
  speed: "normal",
  sound: true,
  coaching: false,
  playForced: false,
  fourColours: false,
  okeyFaceDown: false,
  ...recall("settings", {}),
};

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  applySettings();
}

export function applySettings() {
  document.documentElement.dataset.deck = settings.fourColours ? "four" : "two";
}

/** @returns {Record<string, {token: string, seat: number}>} The tables where this browser has a seat, oldest first. */
export const mySeats = () => recall("seats", {});

/** @param {string} id  @param {{token: string, seat: number}} place */
export function keepSeat(id, { token, seat }) {
  remember("seats", { ...mySeats(), [id]: { token, seat } });
}
