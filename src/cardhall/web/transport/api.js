import { t } from "../lib/i18n.js";
import { settings } from "../lib/storage.js";

const INVALID = 422;
const NO_SUCH_THING = 404;

// A connection can die without a word, so a request fails after so many seconds in which nothing arrives.
const USUAL_SILENCE = 15;
/** These routes may work or queue for long before they answer. @type {[RegExp, number][]} */
const SLOW_ROUTES = [
  [/^\/api\/coach\/review$/, 300], // A review gives way to all else on the server.
  [/^\/api\/coach\/|\/(hint|record|download)(\?|$)/, 60],
];

/** Why a request failed: the server's own words and code, or else that it gave no answer. */
export class Refusal extends Error {
  /** @param {{code: string, message: string} | null} [problem]  @param {number} [status] */
  constructor(problem, status) {
    super(problem?.message ?? t("The server cannot be reached: check your connection and try again."));
    this.code = problem?.code;
    /** Whether the request itself was at fault, so that a retry is no use. A rate limit or a lost connection is temporary. */
    this.final = status === INVALID || status === NO_SUCH_THING;
  }
}

/** Limits each wait of one request. Safari 15.4 has no `AbortSignal.timeout`, which would cut off a slow download too. */
class Deadline {
  #controller = new AbortController();
  signal = this.#controller.signal;

  /** @param {string} path */
  constructor(path) {
    this.seconds = SLOW_ROUTES.find(([route]) => route.test(path))?.[1] ?? USUAL_SILENCE;
  }

  /** @template T  @param {Promise<T>} step  @returns {Promise<T>} */
  async within(step) {
    const timer = setTimeout(() => this.#controller.abort(), 1000 * this.seconds);
    try {
      return await step;
    } catch {
      throw new Refusal();
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @param {Response} response  @param {Deadline} deadline */
async function* chunksOf({ body }, deadline) {
  const reader = body?.getReader();
  while (reader) {
    const { done, value } = await deadline.within(reader.read());
    if (done) return;
    yield value;
  }
}

/** @param {AsyncIterable<Uint8Array>} chunks */
export async function* decoded(chunks) {
  const decoder = new TextDecoder();
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
}

/** @param {AsyncIterable<Uint8Array>} chunks  @param {boolean} isJson */
async function whole(chunks, isJson) {
  let text = "";
  for await (const piece of decoded(chunks)) text += piece;
  return isJson ? JSON.parse(text) : text;
}

/**
 * Send a GET, or a POST if there is a body, and give the answer's `chunks` as they arrive. A failure is thrown
 * as a `Refusal`.
 * @param {string} path  @param {unknown} [body]  @param {string} [token]
 */
export async function respond(path, body, token) {
  const deadline = new Deadline(path);
  const sent = fetch(path, {
    method: body ? "POST" : "GET",
    headers: {
      "Accept-Language": settings.language,
      "Cardhall-Wording": "table",
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body ? JSON.stringify(body) : null,
    signal: deadline.signal,
  });
  const response = await deadline.within(sent);
  const chunks = chunksOf(response, deadline);
  if (!response.ok) throw new Refusal(await whole(chunks, true).catch(() => null), response.status);
  return { chunks, type: response.headers.get("Content-Type") ?? "" };
}

/** Send a request and read the whole answer. @param {string} path  @param {unknown} [body]  @param {string} [token]  @returns {Promise<any>} */
export async function request(path, body, token) {
  const { chunks, type } = await respond(path, body, token);
  return whole(chunks, type.includes("json"));
}
