// Asking the referee from within a view. The same question always gets the same answer, so each
// is sent once; until the answer comes the reply is empty, and then the page is redrawn.

import { redraw } from "../ui/redraw.js";
import { language, say } from "../ui/words.js";
import { send } from "./connection.js";

/** @import {Fault} from "./types.js" */

/**
 * A reply has `failed` if the referee broke down, which says nothing about the question.
 * @template T
 * @typedef {{answer?: T, faults?: Fault[], failed?: boolean}} Reply
 */

const MAX_REMEMBERED = 400;
const FAILURE_KEPT_MS = 4000;

/** @type {Map<string, Reply<any> & {stale?: boolean}>} */
const replies = new Map();

/**
 * @param {string} path
 * @param {object} [body] Posted as JSON; without one, the request is a GET.
 * @param {{figuresOnly?: boolean}} [use] If no sentence is used, any language's answer will do.
 * @returns {Reply<any>}
 */
export function ask(path, body, { figuresOnly } = {}) {
  const json = JSON.stringify(body);
  const key = `${figuresOnly || language()} ${path} ${json}`;
  const reply = replies.get(key) ?? { stale: true };
  // A Map keeps its order, so its first key is the one that has gone unused the longest.
  replies.delete(key);
  replies.set(key, reply);
  if (replies.size > MAX_REMEMBERED) replies.delete(replies.keys().next().value ?? key);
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
 * The question is sent again if a view still has it.
 * @param {Reply<any>} reply
 */
function askAgain(reply) {
  Object.assign(reply, { stale: true });
  redraw();
}

/**
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<Reply<any>>} Its answer is parsed JSON, or a Blob if `Accept` asks for more.
 */
export async function request(path, body, headers = {}) {
  const post = {
    method: "POST",
    body,
    headers: { "Content-Type": "application/json", ...headers },
  };
  const address = `${path}${path.includes("?") ? "&" : "?"}lang=${language()}`;
  const response = await send(address, body === undefined ? {} : post);
  if (response.passing) {
    const message = say("The referee could not answer just now. Nothing you entered is lost.");
    return { failed: true, faults: [{ code: "failed", pointer: null, message }] };
  }
  if (response.ok && headers.Accept) return { answer: response.body };
  const document = JSON.parse(await response.body.text());
  return response.ok ? { answer: document } : { faults: document.errors };
}
