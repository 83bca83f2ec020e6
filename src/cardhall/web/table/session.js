// One visit to a table. The server moves as fast as it can; its states queue here and show at the player's speed.

/** @import { Game, Play, Round, Scene, State, View } from "../lib/types.js" */
import { markMove } from "../coach/advice.js";
import { HintAndUndo } from "../coach/hint-and-undo.js";
import { TutorialPanel } from "../coach/tutorial.js";
import { LAYOUTS } from "../games/index.js";
import { t } from "../lib/i18n.js";
import { showPage } from "../lib/input.js";
import { announce, toast } from "../lib/notices.js";
import { isolated } from "../lib/pieces.js";
import { noteMove } from "../lib/press-guard.js";
import { settings } from "../lib/storage.js";
import { waitingRoom } from "../pages/waiting-room.js";
import { credentialFor } from "../transport/player.js";
import { TableSocket } from "../transport/socket.js";
import { isMyTurn } from "./alerts.js";
import { timedSeat } from "./clock.js";
import { showEnd } from "./ending.js";
import { noteCommit } from "./fairness.js";
import { frame, statusText } from "./frame.js";
import { Live } from "./live.js";
import { paced, showMoving } from "./motion.js";
import { remarkTexts } from "./remarks.js";
import { RoundLog } from "./round-log.js";
import { SeatRequest } from "./seat-request.js";
import { amongFriends } from "./seats.js";
import { sound } from "./sound.js";
import { Summaries } from "./summaries.js";

// Milliseconds at the normal speed.
const THINKING = 750;
const SAME_SEAT_AGAIN = 480;
const SAME_MOVE_AGAIN = 120; // A second face-down card, for example, shows nothing new.
const TRICK_REST = 1100;
const DRAW_FOR_DEALER = 2600;
const REMARK = 4000;
const PENDING_AFTER = 400; // This does not depend on the player's speed.
const FAR_BEHIND = 60; // With more states queued than this, the page stops pausing.
const CATCHING_UP = 600; // While the player's clock runs, all the queued states together take about this long.

/** @param {Play} play  @param {Play | undefined} previous  @param {State} state */
function pauseBefore(play, previous, { table, seat }) {
  if (play.seat === previous?.seat) return play.move === previous.move ? SAME_MOVE_AGAIN : SAME_SEAT_AGAIN;
  return seat !== null && table.seats[seat].playing_out ? SAME_SEAT_AGAIN : THINKING;
}

export class Session {
  /** @type {State[]} */
  #queue = [];
  /** @type {State | null} */
  #shown = null;
  #rounds;
  #summaries;
  #tutorial;
  #live = new Live({
    send: (message) => this.link.send(message),
    reconnect: () => this.link.open(),
    redraw: () => this.#shown && this.#showPlainly(this.#shown, this.#pause),
    closeSummary: () => this.#summaries.close(),
  });
  #request = new SeatRequest(() => this.link.open());
  #endWait = () => {};
  #endShown = false;
  /** @type {Scene["pause"]} */
  #pause = null;
  /** @type {Map<number, string>} */
  #remarks = new Map();
  #coach = new HintAndUndo(() => this.#undo());
  #shownAt = 0;
  #running = false;
  #offline = false;
  #sentAt = -1; // The table's number when the move in flight was sent.
  /** The move or undo that the server has not answered. @type {{message: {number: number}, late: boolean} | null} */
  #pending = null;
  #salted = 0; // The round whose salt has been sent.
  #ready = false;

  /** @param {string} id  @param {Game[]} games  @param {(failure: {message: string, final: boolean}) => void} fail */
  constructor(id, games, fail) {
    this.id = id;
    this.games = games;
    this.fail = fail;
    this.#rounds = new RoundLog(id);
    this.#summaries = new Summaries(id);
    this.#tutorial = new TutorialPanel(id);
    this.link = new TableSocket(id, {
      token: () => credentialFor(id),
      receive: (message, first) => this.#receive(message, first),
      lost: () => this.#lost(),
    });
  }

  #lost() {
    if (this.#offline) return;
    this.#offline = true;
    if (this.#shown) this.#draw();
    else this.fail({ message: t("The connection is lost. Trying again…"), final: true });
  }

  get #trouble() {
    return this.#offline ? t("The connection is lost. Trying again…") : null;
  }

  /** @param {any} message  @param {boolean} first  Whether it answers a new socket's greeting. */
  #receive(message, first) {
    if (message.type === "state") {
      if (this.#pending?.message.number !== message.number) this.#pending = null;
      if (first) this.#resume(message);
      this.#request.keepUp(message, first);
      this.#takePart(message);
      // Moves that were taken back before they showed need not show.
      if (message.undone_by !== null) this.#queue = this.#queue.filter((state) => state.closing || state.rounds.length);
      this.#rounds.add(message.rounds);
      this.#skipOldRounds(message);
      this.#queue.push(message);
      this.#live.follow(message);
      this.#showTitle();
      if (this.#live.onTheClock) this.#endWait();
      void this.#run();
    } else if (message.type === "next_deal") {
      if (message.next_deal) noteCommit(this.id, message.next_deal);
    } else if (message.type === "error" && first) {
      [this.#shown, this.#queue] = [null, []];
      this.fail({ message: message.message, final: true });
    } else if (message.type === "error") {
      this.#refused(message.message);
    } else if (message.type === "said") {
      this.#hear(message.seat, remarkTexts()[message.remark]);
    } else if (message.type !== "pong") {
      const scene = this.#scene();
      if (scene) LAYOUTS[scene.table.game].receive(message, scene);
    }
  }

  /** If a second round ends before the first one's summary is closed, go straight to the newer summary. A player alone
   * with bots holds nobody up, and sees every round. @param {State} state */
  #skipOldRounds({ rounds, table, seat }) {
    const alone = seat !== null && !amongFriends(table) && !table.clock;
    const shown = this.#shown?.view;
    const ended = rounds.at(-1)?.number ?? 0;
    const isNews = ended >= (this.#live.state?.view?.round ?? 0);
    if (alone || !shown || !isNews || (ended <= shown.round && !this.#summaries.isOpen)) return;
    this.#queue = this.#queue.filter((state) => state.closing).slice(-1);
    this.#summaries.close();
  }

  /** Send again what may have been lost with the last socket. A move carries its number, so it is never made twice.
   * @param {State} state */
  #resume(state) {
    [this.#offline, this.#salted] = [false, 0];
    LAYOUTS[state.table.game].reconnected();
    if (this.#pending) this.link.send(this.#pending.message);
  }

  /** @param {State} state */
  #takePart({ seat, table, next_deal: deal }) {
    const salt = deal && noteCommit(this.id, deal);
    // A rematch begins once every seat has sent a salt, so among friends the player says when.
    const held = !table.started && table.previous && amongFriends(table) && !this.#ready;
    if (deal && !deal.salt && seat !== null && !held && this.#salted !== deal.round) {
      this.#salted = deal.round;
      this.link.send({ type: "salt", round: deal.round, salt });
    }
  }

  /** @param {string} reason */
  #refused(reason) {
    [this.#sentAt, this.#pending] = [-1, null];
    this.#decline(reason);
    sound("refused");
  }

  /** @param {string} reason */
  #decline(reason) {
    if (this.#shown) LAYOUTS[this.#shown.table.game].abandon();
    this.#draw();
    toast(reason);
  }

  /** @param {number} seat  @param {string} text */
  #hear(seat, text) {
    this.#remarks.set(seat, text);
    announce(`${this.#nameOf(seat)}: ${text}`);
    this.#draw();
    setTimeout(() => this.#remarks.get(seat) === text && this.#remarks.delete(seat) && this.#draw(), REMARK);
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      try {
        await this.#step(next);
      } catch (error) {
        reportError(error);
        this.#showPlainly(next);
      }
    }
    this.#running = false;
    await this.#playIfForced();
  }

  /** Draw a state with no words, sound or motion. If even the newest cannot be drawn, leave, so that a bot steps in.
   * @param {State} state  @param {Scene["pause"]} [pause] */
  #showPlainly(state, pause = null) {
    [this.#shown, this.#pause] = [state, pause];
    try {
      this.#draw(showPage);
    } catch (error) {
      reportError(error);
      if (this.#queue.length) return;
      this.link.close();
      this.#shown = null;
      this.fail({ message: t("The table could not be drawn. Your game is safe: try again."), final: false });
    }
  }

  /** @param {State} next */
  async #step(next) {
    const [before, view] = [this.#shown?.view, next.view];
    const last = view ? this.#rounds.before(view).at(-1) : undefined;
    if (view && !view.over && this.#summaries.isDue(last) && last) await this.#summarise(next, last);
    if (!before && view?.dealer_draw.length && next.number === 0)
      await this.#show(next, "dealer-draw", DRAW_FOR_DEALER);

    const sameRound = before && before.round === view?.round;
    const fresh = sameRound ? view.moves.slice(before.moves.length) : [];
    if (fresh.length && this.#sentAt !== this.#shown?.number) {
      await this.#wait(pauseBefore(fresh[0], before?.moves.at(-1), next));
    }
    for (const { seat, move } of fresh) {
      announce(`${this.#nameOf(seat)}: ${LAYOUTS[next.table.game].describe(move, /** @type {View} */ (view))}`);
    }
    if (fresh.length) sound("move");

    const trick = sameRound && (view.tricks?.length ?? 0) > (before.tricks?.length ?? 0) && view.tricks?.at(-1);
    if (trick) announce(t("Trick: {name}", { name: this.#nameOf(trick.taker) }));
    const changed = next.number !== this.#shown?.number || !sameRound;
    if (trick && !view.trick?.length) await this.#show(next, "full-trick", TRICK_REST);
    await this.#show(next, null, next.closing ? THINKING : 0);
    if (changed && before && next.undone_by !== null) toast(this.#undoneText(next.undone_by));
    if (changed && next.prompt) announce(next.prompt);
    if (next === this.#live.state) this.#live.alert.give();
    if (view?.over && !this.#endShown) {
      this.#endShown = true;
      sound("end");
      void showEnd(/** @type {Scene} */ (this.#scene()));
    }
  }

  /** @param {State} next  @param {Round} round */
  async #summarise(next, round) {
    if (!this.#shown?.view) await this.#show(next, null, 0);
    const closed = this.#summaries.show(/** @type {Scene} */ (this.#scene()), round);
    if (this.#live.shortOfTime) this.#summaries.close();
    await closed;
  }

  /** @param {State} state  @param {Scene["pause"]} pause  @param {number} rest */
  async #show(state, pause, rest) {
    if (state.number !== this.#shown?.number) toast();
    if (state.number !== this.#shown?.number || pause !== this.#pause || !this.#shown.view)
      this.#shownAt = performance.now();
    [this.#shown, this.#pause] = [state, pause];
    this.#draw();
    await this.#wait(rest);
  }

  /** Wait until the last change has shown for this long. @param {number} milliseconds */
  async #wait(milliseconds) {
    const longest = this.#live.onTheClock ? CATCHING_UP / (this.#queue.length + 2) : Infinity;
    const left = this.#shownAt + Math.min(paced(milliseconds), longest) - performance.now();
    if (left <= 0 || document.hidden || this.#queue.length >= FAR_BEHIND) return;
    await new Promise((done) => {
      this.#endWait = () => done(null);
      setTimeout(done, left);
    });
  }

  async #playIfForced() {
    const state = this.#shown;
    if (!settings.playForced || state?.view?.legal.length !== 1 || !isMyTurn(state)) return;
    await this.#wait(THINKING);
    if (state === this.#shown && !this.#running) this.#play(state.view.legal, state.number);
  }

  /** @param {string[]} moves  @param {number} number  Of the state in which they were chosen. */
  #play(moves, number) {
    const [state, scene] = [this.#shown, this.#scene()];
    if (!state || !scene || this.#sentAt === state.number) return;
    const inTime = scene.view.legal.length > 0 && number === state.number;
    if (inTime && this.#submit({ type: "moves", moves, number })) this.#sentAt = number;
    else this.#decline(`${t("Not now.")} ${statusText(scene)}`);
  }

  /** Send a move or an undo, and say so if the answer is slow. @param {{number: number} & Record<string, unknown>} message */
  #submit(message) {
    if (this.#offline || !this.link.send(message)) return false;
    noteMove();
    const pending = { message, late: false };
    this.#pending = pending;
    setTimeout(() => {
      if (this.#pending !== pending) return;
      pending.late = true;
      this.link.ping();
      announce(t("Sending your move…"));
      this.#draw();
    }, PENDING_AFTER);
    return true;
  }

  #undo() {
    if (this.#queue.some((state) => state.closing) || this.#shown?.closing) return toast(t("The round is over."));
    if (this.#pending || !this.#submit({ type: "undo", number: this.#live.state?.number ?? 0 })) toast(t("Not now."));
  }

  /** @param {number} seat */
  #undoneText(seat) {
    if (seat === this.#shown?.seat) return t("You took your move back.");
    return t("{name} took a move back.", { name: this.#nameOf(seat) });
  }

  /** @param {number} seat */
  #nameOf(seat) {
    return isolated(this.#shown?.table.seats[seat].name ?? "");
  }

  /** @param {State} state */
  #gameOf(state) {
    return /** @type {Game} */ (this.games.find((game) => game.name === state.table.game));
  }

  /** @returns {Scene | null} */
  #scene() {
    const state = this.#shown;
    if (!state?.view || !state.board) return null;
    const { view } = state;
    const newest = this.#live.state;
    return {
      game: this.#gameOf(state),
      table: state.table,
      view,
      board: state.board,
      rounds: this.#rounds.before(view),
      allRounds: () => this.#rounds.fetchMissing().then(() => this.#rounds.before(view)),
      timed: newest?.number === state.number && !state.closing ? timedSeat(newest) : null,
      prompt: state.prompt,
      trouble: this.#trouble,
      pending: this.#pending?.late,
      seat: state.seat,
      bottom: state.seat ?? 0,
      pause: this.#pause,
      remarks: this.#remarks,
      play: (...moves) => this.#play(moves, state.number),
      send: (message) => this.link.send(message),
      redraw: () => {
        this.#draw();
        void this.#playIfForced();
      },
    };
  }

  #showTitle() {
    const { state } = this.#live;
    if (state)
      document.title = `${isMyTurn(state) ? `${t("Your turn")} · ` : ""}${this.#gameOf(state).title} · cardhall`;
  }

  #draw(show = showMoving) {
    const [state, scene] = [this.#shown, this.#scene()];
    if (!state) return;
    const game = this.#gameOf(state);
    const ready = () => {
      this.#ready = true;
      this.#takePart(state);
    };
    if (!scene) return showPage(waitingRoom(game, state, this.link, this.#trouble, ready));
    const { suggested, ...help } = this.#coach.parts(scene, state.number);
    const { suggested: taught = [], ...panel } = this.#tutorial.parts(scene, state.number);
    const table = frame(scene, { ...this.#live.parts(state), ...help, ...panel });
    for (const move of [suggested, ...taught]) markMove(table, scene, move, "suggested");
    show(table);
  }
}
