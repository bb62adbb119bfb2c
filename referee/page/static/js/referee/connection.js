// Reaching the referee. A request outlasts an outage: it is sent again when the referee is back,
// which is safe because the referee keeps nothing.

import { redraw } from "../ui/redraw.js";

/**
 * Carries one request to the referee, however long that takes.
 * @typedef {(path: string, init?: RequestInit) => Promise<Delivery>} Line
 * @typedef {{status: number, headers: Headers, body: Blob}} Delivery
 * @typedef {"cannot-start" | "unreachable" | "busy" | "waking"} Hindrance
 */

/** @type {Hindrance[]} */
const GRAVEST_FIRST = ["cannot-start", "unreachable", "busy", "waking"];
const FIRST_PAUSE_MS = 1000;
const MAX_PAUSE_MS = 30_000;
const MAX_CRASHES = 3;
const RETRY_MS = 1500;
const PROBE_MS = 4000;
const MAX_ANSWER_MS = 60_000;

/** @type {Line} */
let line = toTheServer;
let isStored = false;
/** @type {Map<unknown, Hindrance>} */
const hindered = new Map();
/** @type {Promise<void> | null} */
let outage = null;

/**
 * @param {string} path Relative, so that the page also works behind a proxy's prefix.
 * @param {RequestInit} [init]
 * @returns {Promise<{ok: boolean, body: Blob, passing: boolean}>} An answer or a problem document.
 * A `passing` one is the referee's own failure, which must not be remembered as its answer.
 */
export async function send(path, init) {
  const request = Symbol(path);
  let crashes = 0;
  for (let backoff = FIRST_PAUSE_MS; ; backoff *= 2) {
    const { status, headers, body } = await line(path, init);
    if (status === 500 ? ++crashes === MAX_CRASHES : status < 500 && !isBusy(status, headers)) {
      hinder(request, null);
      return { ok: status < 300, body, passing: status === 500 };
    }
    if (status !== 500) hinder(request, isBusy(status, headers) ? "busy" : "unreachable");
    await pause(Math.min(retryAfter(headers) ?? backoff, MAX_PAUSE_MS));
  }
}

/** Why answers are late, if they are. */
export function hindrance() {
  const present = new Set(hindered.values());
  return GRAVEST_FIRST.find((one) => present.has(one)) ?? null;
}

/** Whether there is a server, and so an API to link to. */
export function hasApi() {
  return line === toTheServer;
}

export function worksOffline() {
  return isStored;
}

// For the static site, which brings a referee of its own.

/** @param {Line} another */
export function useLine(another) {
  line = another;
}

export function noteStored() {
  isStored = true;
  redraw();
}

/**
 * @param {unknown} waiter
 * @param {Hindrance | null} cause Null when the wait is over.
 */
export function hinder(waiter, cause) {
  const before = hindrance();
  if (cause) hindered.set(waiter, cause);
  else hindered.delete(waiter);
  if (hindrance() !== before) redraw();
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {number} status
 * @param {Headers} headers
 */
function isBusy(status, headers) {
  return status === 408 || status === 429 || (status === 503 && headers.has("Retry-After"));
}

/** @param {Headers} headers With seconds, or a date. */
function retryAfter(headers) {
  const text = headers.get("Retry-After") ?? "";
  const wait = /^\d+$/.test(text) ? 1000 * Number(text) : Date.parse(text) - Date.now();
  return wait > 0 ? wait : null;
}

/** @type {Line} */
async function toTheServer(path, init) {
  for (;;) {
    await outage;
    try {
      return await fetchOnce(path, init);
    } catch {
      outage ??= waitForServer();
    }
  }
}

/** @type {Line} */
async function fetchOnce(path, init) {
  const giveUp = new AbortController();
  // A phone that has left the network gets no error, only silence.
  const watch = setInterval(async () => (await isThere()) || giveUp.abort(), RETRY_MS);
  const limit = setTimeout(() => giveUp.abort(), MAX_ANSWER_MS);
  try {
    const response = await fetch(path, { ...init, signal: giveUp.signal });
    const { status, headers } = response;
    // Anything else comes from a proxy or a Wi-Fi login page.
    const isReferee = status <= 500 && /json|csv/.test(headers.get("Content-Type") ?? "");
    if (!isReferee && !isBusy(status, headers)) throw new Error(`Not the referee: ${status}`);
    return { status, headers, body: await response.blob() };
  } finally {
    clearInterval(watch);
    clearTimeout(limit);
  }
}

async function waitForServer() {
  hinder(toTheServer, "unreachable");
  do await pause(RETRY_MS);
  while (!(await isThere()));
  outage = null;
  hinder(toTheServer, null);
}

async function isThere() {
  try {
    const response = await fetch("health", {
      cache: "no-store",
      signal: AbortSignal.timeout(PROBE_MS),
    });
    return isBusy(response.status, response.headers) || (await response.json()).status === "ok";
  } catch {
    return false;
  }
}
