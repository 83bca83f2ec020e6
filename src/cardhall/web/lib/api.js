import { t } from "./i18n.js";
import { settings } from "./storage.js";

const INVALID = 422;
const NO_SUCH_THING = 404;

/** Why a request failed: the server's own words and code, or else that it gave no answer. */
export class Refusal extends Error {
  /** @param {{code: string, message: string} | null} [problem]  @param {number} [status] */
  constructor(problem, status) {
    super(problem?.message ?? t("The server cannot be reached: check your connection and try again."));
    this.code = problem?.code;
    /** Whether it lies in what was asked, so that asking again is no use. A limit or a lost connection passes. */
    this.final = status === INVALID || status === NO_SUCH_THING;
  }
}

/**
 * A GET, or with a body a POST. It throws a `Refusal`.
 * @param {string} path  @param {unknown} [body]  @param {string} [token]
 */
export async function respond(path, body, token) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: {
      "Accept-Language": settings.language,
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body ? JSON.stringify(body) : null,
  }).catch(() => null);
  if (response?.ok) return response;
  throw new Refusal(await response?.json().catch(() => null), response?.status);
}

/** The whole answer. @param {string} path  @param {unknown} [body]  @param {string} [token]  @returns {Promise<any>} */
export async function request(path, body, token) {
  const response = await respond(path, body, token);
  return response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text();
}

/** @param {string} id */
export const recordUrl = (id) => `/api/tables/${id}/record`;

const PING_EVERY = 15_000;
const PONG_WITHIN = 4000;
const LONGEST_RETRY = 3000;
const REFUSED = 1008;

/** A table's socket, which opens again by itself after a restart, a lost network or a phone's sleep. */
export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;

  /**
   * @param {string} id
   * @param {{token: () => string | undefined, receive: (message: any) => void, lost: () => void}} owner
   */
  constructor(id, owner) {
    this.url = `${location.origin.replace(/^http/, "ws")}/api/tables/${id}/socket`;
    this.owner = owner;
    this.open();
    setInterval(() => this.#ping(), PING_EVERY);
    addEventListener("online", () => this.#ping());
    document.addEventListener("visibilitychange", () => document.hidden || this.#ping());
  }

  open() {
    this.#drop();
    const socket = new WebSocket(this.url);
    socket.onopen = () => this.send({ type: "hello", token: this.owner.token(), language: settings.language });
    socket.onmessage = (event) => {
      this.#failures = 0;
      clearTimeout(this.#deadline);
      this.owner.receive(JSON.parse(event.data));
    };
    socket.onclose = (event) => (event.code === REFUSED ? this.#drop() : this.#reopen());
    this.#socket = socket;
  }

  /** @param {Record<string, unknown>} message  @returns {boolean} Whether there was a connection to send it on. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** A socket that slept with the phone can look open for minutes, so ask it. */
  #ping() {
    clearTimeout(this.#deadline);
    if (this.send({ type: "ping" })) this.#deadline = setTimeout(() => this.#reopen(), PONG_WITHIN);
  }

  #reopen() {
    this.#drop();
    this.owner.lost();
    this.#retry = setTimeout(() => this.open(), Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY));
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }
}
