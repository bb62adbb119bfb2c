// Lets a view ask the referee while it is being drawn. The same question always gets the same
// answer, so answers are cached.

import { redraw } from "../ui/redraw.js";
import { language, say } from "../ui/words.js";
import { send } from "./connection.js";

/** @import {Fault} from "./types.js" */

/**
 * A reply has an `answer`, or the `faults` for which the question was refused, or neither while it
 * is on its way. `failed` means that the referee broke down, and that the question may be fine.
 * @template T
 * @typedef {{answer?: T, faults?: Fault[], failed?: boolean}} Reply
 */

const MAX_CACHED_REPLIES = 400;
const FAILURE_KEPT_MS = 4000;

/** @type {Map<string, Reply<any> & {stale?: boolean}>} */
const replies = new Map();

/**
 * Return the cached reply. If there is none, return an empty one, send the request, and redraw the
 * page when the answer comes.
 * @param {string} path
 * @param {object} [body] Posted as JSON; without one, the request is a GET.
 * @param {{figuresOnly?: boolean}} [use] Set this if no sentence of the answer is shown. The reply
 * is then kept when the language changes.
 * @returns {Reply<any>}
 */
export function ask(path, body, { figuresOnly } = {}) {
  const json = JSON.stringify(body);
  const key = `${figuresOnly || language()} ${path} ${json}`;
  const reply = replies.get(key) ?? { stale: true };
  // A Map keeps its order, so its first key is the one that has gone unused the longest.
  replies.delete(key);
  replies.set(key, reply);
  if (replies.size > MAX_CACHED_REPLIES) replies.delete(replies.keys().next().value ?? key);
  if (reply.stale) {
    reply.stale = false;
    void request(path, json).then((result) => {
      replies.set(key, result);
      if (result.failed) setTimeout(() => askAgain(result), FAILURE_KEPT_MS);
      redraw();
    });
  }
  return reply;
}

/**
 * Mark a failed reply as stale, so that it is sent again if the next redraw still asks for it.
 * @param {Reply<any>} reply
 */
function askAgain(reply) {
  Object.assign(reply, { stale: true });
  redraw();
}

/**
 * Send a request in the page's language, without the cache.
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<Reply<any>>} Its answer is parsed JSON, or a Blob if `Accept` is given.
 */
export async function request(path, body, headers = {}) {
  const post = {
    method: "POST",
    body,
    headers: { "Content-Type": "application/json", ...headers },
  };
  const address = `${path}${path.includes("?") ? "&" : "?"}lang=${language()}`;
  const response = await send(address, body === undefined ? {} : post);
  if (response.crashed) {
    const message = say("The referee could not answer just now. Nothing you entered is lost.");
    return { failed: true, faults: [{ code: "failed", pointer: null, message }] };
  }
  if (response.ok && headers.Accept) return { answer: response.body };
  const document = JSON.parse(await response.body.text());
  return response.ok ? { answer: document } : { faults: document.errors };
}
