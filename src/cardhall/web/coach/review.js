// The review page: a record's findings beside a table that steps through it.

import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { showPage } from "../lib/input.js";
import { toast, toastError } from "../lib/notices.js";
import { field, select } from "../pages/fields.js";
import { heading } from "../pages/heading.js";
import { showMoving } from "../table/motion.js";
/** @import { IconName } from "../lib/icons.js" */
/** @import { Game } from "../lib/types.js" */
/** @import { MoveIndex, Overview, Source, Step, Verdict } from "./types.js" */
import { request } from "../transport/api.js";
import { mySeatAt } from "../transport/identity.js";
import { credentialFor } from "../transport/player.js";
import { askForFile, chosenRecord, keepReadersSeat, readersSeat } from "./files.js";
import { disownMistakes, keepMistake } from "./mistakes.js";
import { askForSeat, NO_SEAT, seatInFile } from "./record-seat.js";
import { commentary, reviewedTable } from "./replay.js";
import { MOST_LISTED, report } from "./report.js";
import { ReviewStream } from "./review-stream.js";
import { staticScene, tryAgain } from "./static-scene.js";
import { Timeline } from "./timeline.js";

const FEW_ROUNDS = 20; // With more rounds than this, the plot is too fine to pick one from.
const REST = 10; // While verdicts arrive, the page rests this many times as long as it took to draw the report.

/** @param {Game[]} games  @param {string} [id]  A table's; without it, the record comes from a file. */
export async function showReview(games, id) {
  const record = id ? undefined : chosenRecord();
  if (record === null) return askForFile();
  const asked = new URLSearchParams(location.search);
  const [seat, round, place] = ["seat", "round", "place"].map((name) =>
    /^\d+$/.test(asked.get(name) ?? "") ? Number(asked.get(name)) : null,
  );
  let own = id ? mySeatAt(id) : undefined;
  /** @type {Overview} */
  let overview;
  try {
    overview = await request("/api/coach/record", { record, table: id, seat: seat ?? own }, id && credentialFor(id));
    if (!id) {
      own = await seatInFile(overview);
      if (seat === null && own !== NO_SEAT && own !== overview.seat)
        overview = await request("/api/coach/record", { record, seat: own });
    }
  } catch (error) {
    if (id) throw error;
    return askForFile(/** @type {Error} */ (error).message);
  }
  const mine = overview.seat === own;
  const only = overview.rounds.some((each) => each.number === round) ? round : null;
  // The count of rounds holds the review steady if the table plays on.
  const source = { record, table: id, rounds: id ? overview.rounds.length : undefined, seat: overview.seat };
  await new Review(games, source, overview, only, mine).open(id, place);
}

/** This review's address, with one thing changed. @param {string} name  @param {number | null} value */
function addressWith(name, value) {
  const url = new URL(location.href);
  url.searchParams.delete("place");
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, String(value));
  return url.href;
}

class Review {
  #findings = new ReviewStream();
  /** @type {Map<number, Promise<void>>} */
  #fetches = new Map();
  /** @type {Map<number, Step[]>} */
  #steps = new Map();
  #faceUp = false;
  #steered = false; // whether the player has chosen a moment
  #restUntil = 0;
  #redrawing = false;
  #report = el("div");
  #table = el("div", { class: "stage-table" });
  #words = el("div", { class: "dock-words", "aria-live": "polite" });
  #buttons = el("div", { class: "dock-buttons" });
  #stage = el("div", { class: "stage" }, this.#table, el("div", { class: "dock" }, this.#buttons, this.#words));

  /**
   * @param {Game[]} games  @param {Source} source  @param {Overview} overview
   * @param {number | null} only  A round.  @param {boolean} mine  Whether the seat is the player's own.
   */
  constructor(games, source, overview, only, mine) {
    this.games = games;
    this.overview = overview;
    this.only = only;
    this.mine = mine;
    this.wanted = source;
    this.timeline = new Timeline(overview.rounds.filter((round) => only === null || round.number === only));
    this.now = this.timeline.moments[0];
  }

  /** @param {string | undefined} id  @param {number | null} place  The moment of the first round shown to begin at. */
  async open(id, place) {
    const asked = this.timeline.moments.find((moment) => moment.place === place);
    if (asked) [this.now, this.#steered] = [asked, true];
    await this.#fetch(this.now.round);
    const { table, seat, rounds } = this.overview;
    const seats = this.overview.known_seats.map((value) => ({ value, label: table.seats[value].name }));
    const side = el(
      "aside",
      { class: "page side" },
      heading(t("Review"), id && el("a", { class: "button small", href: `/t/${id}` }, t("Back to the table"))),
      field(
        t("Whose play"),
        select(seats, seat, (chosen) => location.replace(addressWith("seat", chosen)), "seat"),
      ),
      rounds.length > FEW_ROUNDS && this.#roundChoice(),
      this.#report,
      this.#recordFacts(),
      el(
        "div",
        { class: "row" },
        button(t("Step through the moves"), () => this.#stage.scrollIntoView(), { class: "primary to-table" }),
        this.mine && el("a", { class: "button", href: "/puzzles" }, t("Learn from your mistakes")),
        this.only !== null &&
          rounds.length > 1 &&
          el("a", { class: "button", href: addressWith("round", null) }, t("Review the game")),
        !id && button(this.mine ? t("This was not my seat") : t("Choose my seat"), () => this.#changeSeat()),
      ),
    );
    showPage(el("div", { class: "review" }, side, this.#stage));
    addEventListener("keydown", (event) => this.#key(event), true);
    this.#draw();
    if (asked) this.#stage.scrollIntoView();
    await this.#gather();
  }

  #gather() {
    return this.#findings.gather({ ...this.wanted, round: this.only }, (verdict) => this.#found(verdict));
  }

  async #restart() {
    this.#findings = new ReviewStream();
    this.#drawProgress();
    await Promise.all([this.#fetch(this.now.round).then(() => this.#draw()), this.#gather()]);
  }

  #recordFacts() {
    const { proven, rounds, partial_rounds: partial } = this.overview;
    const facts = [
      t("Deals proven fair: {proven} of {count}.", { proven, count: rounds.length }),
      proven < rounds.length && t("A deal with no proof may still be fair, but nothing shows it."),
      partial.length > 0 &&
        t("The record leaves some cards out. Only those that are certain are shown, and Try again makes up the rest."),
    ];
    return el("p", { class: "record-facts quiet" }, facts.filter(Boolean).join(" "));
  }

  async #changeSeat() {
    const [before, chosen] = [readersSeat(), await askForSeat(this.overview)];
    this.mine = false; // Verdicts may still be arriving.
    if (before !== null && before !== chosen) disownMistakes(before, this.overview.rounds);
    keepReadersSeat(chosen);
    location.replace(addressWith("seat", null));
  }

  #roundChoice() {
    const rounds = this.overview.rounds.map(({ number }) => ({
      value: number,
      label: t("Round {number}", { number }),
    }));
    const choices = [{ value: 0, label: t("All rounds") }, ...rounds];
    return field(
      t("Round"),
      select(choices, this.only ?? 0, (chosen) => location.replace(addressWith("round", chosen || null)), "round"),
    );
  }

  /** @param {number} round */
  #fetch(round) {
    const fetching =
      this.#fetches.get(round) ??
      request(
        "/api/coach/round",
        { ...this.wanted, round },
        this.wanted.table && credentialFor(this.wanted.table),
      ).then(
        ({ steps }) => void this.#steps.set(round, steps),
        (error) => {
          this.#fetches.delete(round);
          toastError(error);
        },
      );
    this.#fetches.set(round, fetching);
    return fetching;
  }

  /** @param {Verdict} [verdict] */
  #found(verdict) {
    const { costliest, summary } = this.#findings;
    if (verdict?.puzzle && this.mine) keepMistake(verdict.puzzle, this.timeline.roundOf(verdict));
    // A listed move is put in words from its view.
    if (verdict && costliest.slice(0, MOST_LISTED).includes(verdict))
      void this.#fetch(verdict.round).then(() => this.#drawReport());
    if (summary && !this.#steered && costliest.length) void this.#go(costliest[0]);
    else if (verdict && verdict === this.#findings.at(this.now)) this.#draw();
    else if (verdict && performance.now() < this.#restUntil) this.#drawProgressLater();
    else this.#drawProgress();
  }

  #drawProgress() {
    const began = performance.now();
    this.#drawReport();
    this.#drawButtons();
    this.#restUntil = performance.now() + REST * (performance.now() - began);
  }

  #drawProgressLater() {
    if (this.#redrawing) return;
    this.#redrawing = true;
    setTimeout(() => {
      this.#redrawing = false;
      this.#drawProgress();
    }, this.#restUntil - performance.now());
  }

  /** @param {MoveIndex | undefined} moment */
  async #go(moment) {
    if (!moment) return;
    this.#steered = true;
    this.now = { round: moment.round, place: moment.place };
    await this.#fetch(moment.round);
    toast();
    this.#draw();
  }

  /** @param {1 | -1} way */
  #nextMove(way) {
    return this.timeline.moments[this.timeline.indexOf(this.now) + way];
  }

  /** @param {1 | -1} way */
  #nextDecision(way) {
    const here = this.timeline.indexOf(this.now);
    const beyond = this.#findings.verdicts.filter((each) => way * (this.timeline.indexOf(each) - here) > 0);
    return beyond.at(way > 0 ? 0 : -1);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const way = /** @type {1 | -1 | undefined} */ ({ ArrowLeft: -1, ArrowRight: 1 }[event.key]);
    const elsewhere = /** @type {Element} */ (event.target).closest("select, dialog");
    if (!way || elsewhere || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    void this.#go(event.shiftKey ? this.#nextDecision(way) : this.#nextMove(way));
  }

  #draw() {
    const { round, place } = this.now;
    const steps = this.#steps.get(round);
    if (!steps) return;
    const scene = staticScene(this.games, this.overview, steps, place, {
      hands: this.#faceUp ? steps[place].hands : undefined,
      play: () => toast(t("To play on from one of your decisions, press Try again.")),
      redraw: () => this.#draw(),
    });
    const verdict = this.#findings.at(this.now);
    showMoving(reviewedTable(scene, verdict), this.#table);
    showPage(el("div", {}, commentary(scene, this.timeline.roundOf(this.now), place, verdict)), this.#words);
    this.#drawButtons();
    this.#drawReport();
  }

  #drawButtons() {
    /** @param {IconName} name  @param {string} label  @param {MoveIndex | undefined} moment */
    const step = (name, label, moment) =>
      iconButton(name, label, () => this.#go(moment), { class: "step", "aria-disabled": !moment });
    const turnOver = () => {
      this.#faceUp = !this.#faceUp;
      this.#draw();
    };
    const choosing = (this.#steps.get(this.now.round)?.[this.now.place].view.legal.length ?? 0) > 1;
    const retry = () =>
      choosing ? tryAgain({ ...this.wanted, ...this.now }) : toast(t("Go to one of your decisions first."));
    const buttons = [
      step("farBack", t("Previous decision"), this.#nextDecision(-1)),
      step("back", t("Previous move"), this.#nextMove(-1)),
      step("forward", t("Next move"), this.#nextMove(1)),
      step("farForward", t("Next decision"), this.#nextDecision(1)),
      iconButton("eye", t("All hands face up"), turnOver, { class: "step", "aria-pressed": this.#faceUp }),
      button(t("Try again"), retry, {
        class: choosing && "primary",
        "aria-disabled": !choosing,
        "data-focus": "retry",
      }),
    ];
    showPage(el("div", {}, buttons), this.#buttons);
  }

  #drawReport() {
    /** @param {MoveIndex} moment */
    const viewAt = ({ round, place }) => this.#steps.get(round)?.[place].view;
    /** @param {MoveIndex} moment */
    const show = (moment) => this.#go(moment).then(() => this.#stage.scrollIntoView());
    showPage(
      report(this.#findings, this.timeline, this.now, viewAt, show, () => this.#restart()),
      this.#report,
    );
  }
}
