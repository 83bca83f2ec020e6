// Tells a player who is looking elsewhere that it is their turn.

/** @import { State } from "../lib/types.js" */
import { t } from "../lib/i18n.js";
import { toast } from "../lib/notices.js";
import { changeSettings, settings } from "../lib/storage.js";
import { field, toggle } from "../pages/fields.js";
import { amongFriends } from "./seats.js";
import { sound } from "./sound.js";

const VIBRATION = [80, 60, 80]; // milliseconds on, off and on

const canNotify = () => "Notification" in window && isSecureContext;
const mayNotify = () => settings.notify && canNotify() && Notification.permission === "granted";

/** The rows of the settings dialog, for the alerts that this browser can give. */
export function alertSettings() {
  const notify = toggle(
    mayNotify(),
    async (wanted) => {
      const allowed = wanted && (await Notification.requestPermission()) === "granted";
      changeSettings({ notify: allowed });
      notify.checked = allowed;
      if (wanted && !allowed) toast(t("Your browser blocks notifications from this site. Allow them in its settings."));
    },
    "notify",
  );
  const vibrate = toggle(settings.vibrate, (wanted) => changeSettings({ vibrate: wanted }), "vibrate");
  return [
    canNotify() && field(t("Notify me of my turn"), notify, t("With friends, while you are in another tab or window.")),
    "vibrate" in navigator && field(t("Vibrate on my turn"), vibrate, t("With friends, on a phone.")),
  ];
}

/** Whether the table waits for this player, and no bot is about to move for them. @param {State} state */
export function isMyTurn({ prompt, seat, table }) {
  return Boolean(prompt) && seat !== null && !table.seats[seat].handed_over && !table.seats[seat].playing_out;
}

/** Gives one alert for each turn, however many moves it has. */
export class TurnAlert {
  #mine = false;
  #due = false;
  #amongFriends = false;
  /** @type {Promise<{close: () => void} | undefined> | undefined} */
  #notification;

  constructor() {
    addEventListener("focus", () => this.#withdraw());
  }

  /** @param {State} state  The newest. */
  follow(state) {
    const mine = isMyTurn(state);
    this.#due = mine && (this.#due || !this.#mine);
    [this.#mine, this.#amongFriends] = [mine, amongFriends(state.table)];
    if (!mine) this.#withdraw();
    // Bots answer at once, so a player who is watching them move is told when the felt has caught up.
    if (this.#amongFriends || state.table.clock || document.hidden) this.give();
  }

  give() {
    if (!this.#due) return;
    this.#due = false;
    sound("turn");
    if (!this.#amongFriends) return;
    // A browser logs an error if a page vibrates before it has been touched.
    if (settings.vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION);
    if (mayNotify() && (document.hidden || !document.hasFocus()))
      this.#notification = showNotification().catch(() => undefined);
  }

  #withdraw() {
    void this.#notification?.then((shown) => shown?.close());
    this.#notification = undefined;
  }
}

/** @returns {Promise<{close: () => void} | undefined>} */
async function showNotification() {
  const [title, tag] = [t("Your turn"), location.pathname];
  const options = { body: t("The others are waiting."), icon: "/static/icons/192.png", tag, data: location.href };
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => window.focus();
    return shown;
  } catch {
    const registration = await navigator.serviceWorker.ready;
    await registration.showNotification(title, options);
    return (await registration.getNotifications({ tag }))[0];
  }
}
