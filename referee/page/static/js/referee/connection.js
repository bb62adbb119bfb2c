// Sends requests to the referee. During an outage a request waits, and is sent again when the
// referee is back. That is safe because the referee stores nothing.

import { redraw } from "../ui/redraw.js";

/**
 * A transport delivers one request, to a server or to a web worker. A hindrance is a reason why
 * answers are late.
 * @typedef {(path: string, init?: RequestInit) => Promise<Delivery>} Transport
 * @typedef {{status: number, headers: Headers, body: Blob}} Delivery
 * @typedef {"cannot-start" | "unreachable" | "busy" | "waking"} Hindrance
 */

/** @type {Hindrance[]} */
const WORST_FIRST = ["cannot-start", "unreachable", "busy", "waking"];
const FIRST_PAUSE_MS = 1000;
const MAX_PAUSE_MS = 30_000;
const MAX_CRASHES = 3;
const RETRY_MS = 1500;
const PROBE_MS = 4000;
const MAX_ANSWER_MS = 60_000;

/** @type {Transport} */
let transport = sendToServer;
let isStored = false;
/**
 * What is holding up each request or transport that is waiting.
 * @type {Map<unknown, Hindrance>}
 */
const hindrances = new Map();
/**
 * While the server is away, a promise of its return.
 * @type {Promise<void> | null}
 */
let outage = null;

/**
 * Send a request, and try again for as long as the referee is busy or away.
 * @param {string} path Relative, so that the page also works behind a proxy's prefix.
 * @param {RequestInit} [init]
 * @returns {Promise<{ok: boolean, body: Blob, crashed: boolean}>} An answer or a problem document.
 * `crashed` means that the referee itself kept failing, so the body must not be cached.
 */
export async function send(path, init) {
  const request = Symbol(path);
  let crashes = 0;
  for (let backoff = FIRST_PAUSE_MS; ; backoff *= 2) {
    const { status, headers, body } = await transport(path, init);
    const crashed = status === 500;
    if (crashed) crashes += 1;
    const isAnswer = status < 500 && !isBusy(status, headers);
    if (isAnswer || crashes === MAX_CRASHES) {
      setHindrance(request, null);
      return { ok: status < 300, body, crashed };
    }
    if (!crashed) setHindrance(request, isBusy(status, headers) ? "busy" : "unreachable");
    await pause(Math.min(retryAfter(headers) ?? backoff, MAX_PAUSE_MS));
  }
}

/** Return the worst reason why answers are late, or null if they are not. */
export function hindrance() {
  const present = new Set(hindrances.values());
  return WORST_FIRST.find((one) => present.has(one)) ?? null;
}

/** Tell whether there is a server, and so an API to link to. */
export function hasApi() {
  return transport === sendToServer;
}

export function worksOffline() {
  return isStored;
}

// The static site runs the referee in a web worker, and plugs it in with the next three functions.

/** @param {Transport} another */
export function useTransport(another) {
  transport = another;
}

export function noteWorksOffline() {
  isStored = true;
  redraw();
}

/**
 * Record why something is waiting, and redraw if that changes what the page should say.
 * @param {unknown} source Any value that identifies what is waiting.
 * @param {Hindrance | null} cause Null when the wait is over.
 */
export function setHindrance(source, cause) {
  const before = hindrance();
  if (cause) hindrances.set(source, cause);
  else hindrances.delete(source);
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

/**
 * Return the milliseconds that `Retry-After` asks for, as seconds or as a date, or else null.
 * @param {Headers} headers
 */
function retryAfter(headers) {
  const text = headers.get("Retry-After") ?? "";
  const wait = /^\d+$/.test(text) ? 1000 * Number(text) : Date.parse(text) - Date.now();
  return wait > 0 ? wait : null;
}

/** @type {Transport} */
async function sendToServer(path, init) {
  for (;;) {
    await outage;
    try {
      return await fetchOnce(path, init);
    } catch {
      outage ??= waitForServer();
    }
  }
}

/** @type {Transport} */
async function fetchOnce(path, init) {
  const giveUp = new AbortController();
  // When a phone leaves the network, a request hangs without an error. So check on the server while
  // waiting, and give up when it is gone.
  const watch = setInterval(async () => {
    if (!(await serverIsUp())) giveUp.abort();
  }, RETRY_MS);
  const limit = setTimeout(() => giveUp.abort(), MAX_ANSWER_MS);
  try {
    const response = await fetch(path, { ...init, signal: giveUp.signal });
    const { status, headers } = response;
    // The referee answers in JSON or CSV. Anything else comes from a proxy or a Wi-Fi login page.
    const isReferee = status <= 500 && /json|csv/.test(headers.get("Content-Type") ?? "");
    if (!isReferee && !isBusy(status, headers)) throw new Error(`Not the referee: ${status}`);
    return { status, headers, body: await response.blob() };
  } finally {
    clearInterval(watch);
    clearTimeout(limit);
  }
}

async function waitForServer() {
  setHindrance(sendToServer, "unreachable");
  do await pause(RETRY_MS);
  while (!(await serverIsUp()));
  outage = null;
  setHindrance(sendToServer, null);
}

async function serverIsUp() {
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
