// Asking the referee from within a view. The same question always gets the same answer, so each
// is sent once; until the answer comes the reply is empty, and then the page is redrawn.

import { redraw } from "../ui/redraw.js";
import { send } from "./connection.js";

/** @import {Fault} from "./types.js" */

/**
 * @template T
 * @typedef {{answer?: T, faults?: Fault[]}} Reply
 */

const MOST_REMEMBERED = 300;

/** @type {Map<string, Reply<any>>} */
const replies = new Map();

/**
 * @param {string} path
 * @param {object} [body] Posted as JSON; without one, the request is a GET.
 * @returns {Reply<any>}
 */
export function ask(path, body) {
  const json = JSON.stringify(body);
  const key = `${path} ${json}`;
  const known = replies.get(key);
  const reply = known ?? {};
  // A Map keeps its order, so its first key is the one that has gone unused the longest.
  replies.delete(key);
  replies.set(key, reply);
  if (replies.size > MOST_REMEMBERED) replies.delete(replies.keys().next().value ?? key);
  if (!known) {
    void request(path, json).then((result) => {
      Object.assign(reply, result);
      redraw();
    });
  }
  return reply;
}

/**
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {string} [type]
 * @returns {Promise<Reply<any>>}
 */
export async function request(path, body, type = "application/json") {
  const init =
    body === undefined ? {} : { method: "POST", body, headers: { "Content-Type": type } };
  const response = await send(path, init);
  const document = JSON.parse(await response.body.text());
  return response.ok ? { answer: document } : { faults: document.errors };
}
