// The moments of some rounds in one line: before each move, and after each round's last.

/** @import { Round } from "../lib/types.js" */
/** @import { Moment } from "./types.js" */
import { upTo } from "../lib/dom.js";

export class Timeline {
  /** @param {Round[]} rounds */
  constructor(rounds) {
    this.rounds = rounds;
    this.moments = rounds.flatMap(({ number, moves }) =>
      upTo(moves.length + 1).map((place) => ({ round: number, place })),
    );
  }

  /** @param {Moment} moment */
  indexOf({ round, place }) {
    const earlier = this.rounds.filter((each) => each.number < round);
    return earlier.reduce((sum, each) => sum + each.moves.length + 1, place);
  }

  /** @param {Moment} moment */
  roundOf({ round }) {
    return this.rounds[round - this.rounds[0].number];
  }
}
