// Reaching the referee. A request outlasts an outage: it is sent again when the server is back,
// which is safe because the server keeps nothing.

import { redraw } from "../ui/redraw.js";

const RETRY_MS = 1500;
const PROBE_MS = 4000;
const LONGEST_ANSWER_MS = 60_000;

/** @type {Promise<void> | null} */
let outage = null;

export function isUnreachable() {
  return outage !== null;
}

/**
 * @param {string} path Relative, so that the page also works behind a proxy's prefix.
 * @param {RequestInit} [init]
 * @returns {Promise<{ok: boolean, body: Blob}>} An answer or a problem document.
 */
export async function send(path, init) {
  for (;;) {
    await outage;
    try {
      return await sendOnce(path, init);
    } catch {
      outage ??= waitForReferee();
      redraw();
    }
  }
}

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
async function sendOnce(path, init) {
  const giveUp = new AbortController();
  // A phone that has left the network gets no error, only silence.
  const watch = setInterval(async () => (await isHealthy()) || giveUp.abort(), RETRY_MS);
  const limit = setTimeout(() => giveUp.abort(), LONGEST_ANSWER_MS);
  try {
    const response = await fetch(path, { ...init, signal: giveUp.signal });
    // Anything else comes from a proxy or a Wi-Fi login page, not from the referee.
    if (!/json|csv/.test(response.headers.get("Content-Type") ?? "") || response.status > 500) {
      throw new Error(`Not the referee's answer: ${response.status}`);
    }
    return { ok: response.ok, body: await response.blob() };
  } finally {
    clearInterval(watch);
    clearTimeout(limit);
  }
}

async function waitForReferee() {
  do {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  } while (!(await isHealthy()));
  outage = null;
  redraw();
}

async function isHealthy() {
  try {
    const response = await fetch("health", {
      cache: "no-store",
      signal: AbortSignal.timeout(PROBE_MS),
    });
    return (await response.json()).status === "ok";
  } catch {
    return false;
  }
}
