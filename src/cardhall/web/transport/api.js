import { t } from "../lib/i18n.js";
import { settings } from "../lib/storage.js";

const INVALID = 422;
const NO_SUCH_THING = 404;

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

/**
 * Send a GET, or a POST if there is a body. A failure is thrown as a `Refusal`.
 * @param {string} path  @param {unknown} [body]  @param {string} [token]
 */
export async function respond(path, body, token) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: {
      "Accept-Language": settings.language,
      "Cardhall-Wording": "table",
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body ? JSON.stringify(body) : null,
  }).catch(() => null);
  if (response?.ok) return response;
  throw new Refusal(await response?.json().catch(() => null), response?.status);
}

/** Send a request and read the whole answer. @param {string} path  @param {unknown} [body]  @param {string} [token]  @returns {Promise<any>} */
export async function request(path, body, token) {
  const response = await respond(path, body, token);
  return response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text();
}
