// One seat's review, as it streams in from the server.

/** @import { MoveIndex, Source, Summary, Verdict } from "./types.js" */
import { decoded, Refusal, respond } from "../transport/api.js";
import { credentialFor } from "../transport/player.js";

export class ReviewStream {
  /** @type {Verdict[]} */
  verdicts = [];
  /** @type {Summary | null} */
  summary = null;
  /** How many verdicts there will be. @type {number | null} */
  decisions = null;
  problem = "";

  /** @param {Source & {round: number | null}} wanted  @param {(verdict?: Verdict) => void} changed */
  async gather(wanted, changed) {
    try {
      const { chunks } = await respond("/api/coach/review", wanted, wanted.table && credentialFor(wanted.table));
      for await (const event of events(chunks)) {
        if (event.type === "start") this.decisions = event.decisions;
        else if (event.type === "verdict") this.verdicts.push(event);
        else if (event.type === "summary") this.summary = event;
        else this.problem = event.message;
        changed(event.type === "verdict" ? event : undefined);
      }
    } catch (error) {
      if (error instanceof Refusal) this.problem = error.message;
    }
    if (this.summary) return;
    this.problem ||= new Refusal().message;
    changed();
  }

  /** @param {MoveIndex} moment */
  at({ round, place }) {
    return this.verdicts.find((each) => each.round === round && each.place === place);
  }

  /** The marked decisions, the costliest first. */
  get costliest() {
    return this.verdicts.filter((each) => each.mark).sort((a, b) => b.loss - a.loss);
  }
}

/** Server-sent events, which `EventSource` cannot ask for with a POST. @param {AsyncIterable<Uint8Array>} chunks */
async function* events(chunks) {
  let unfinished = "";
  for await (const text of decoded(chunks)) {
    const parts = (unfinished + text).split("\n\n");
    unfinished = parts.pop() ?? "";
    for (const part of parts) yield JSON.parse(part.slice("data: ".length));
  }
}
