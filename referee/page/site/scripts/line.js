// Carries the page's requests to the referee in its worker, and starts another if that one dies.

import { hinder, pause } from "../../static/js/referee/connection.js";
import { ownScript } from "./trust.js";

/** @import {Line} from "../../static/js/referee/connection.js" */

/**
 * @typedef {{address: string, body: ArrayBuffer, type: string, accept: string}} Question
 * @typedef {[status: number, headers: [string, string][], body: BlobPart]} Answer
 */

const FIRST_PAUSE_MS = 2000;
const MAX_PAUSE_MS = 30_000;
const message = "The referee failed; this is our fault, not yours.";
/** @type {Answer} */
const CRASHED = [500, [], JSON.stringify({ errors: [{ code: "internal_error", message }] })];

/** @type {Promise<Worker> | null} */
let running = null;
/** @type {Set<(answer: Answer) => void>} */
const waiting = new Set();

/** @type {Line} */
export async function toTheWorker(address, init) {
  const request = new Request(address, init);
  /** @type {Question} */
  const question = {
    address,
    type: request.headers.get("Content-Type") ?? "",
    accept: request.headers.get("Accept") ?? "",
    body: await request.arrayBuffer(),
  };
  const [status, fields, bytes] = await ask(await woken(), question);
  const headers = new Headers(fields);
  return { status, headers, body: new Blob([bytes], { type: headers.get("Content-Type") ?? "" }) };
}

export function woken() {
  running ??= wake();
  return running;
}

/**
 * @param {Worker} worker
 * @param {Question} question
 * @returns {Promise<Answer>}
 */
function ask(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    /** @param {Answer} answer */
    const settle = (answer) => {
      waiting.delete(settle);
      port1.close();
      resolve(answer);
    };
    waiting.add(settle);
    port1.onmessage = ({ data }) => settle(data);
    worker.postMessage(question, [question.body, port2]);
  });
}

async function wake() {
  hinder(wake, "waking");
  for (let backoff = FIRST_PAUSE_MS; ; backoff *= 2) {
    const worker = new Worker(ownScript("worker.js"), { type: "module" });
    const isAwake = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data === "awake");
      worker.onerror = () => resolve(false);
    });
    if (isAwake) {
      worker.onmessage = () => bury(worker);
      hinder(wake, null);
      return worker;
    }
    worker.terminate();
    hinder(wake, "cannot-start");
    await pause(Math.min(backoff, MAX_PAUSE_MS));
  }
}

/** @param {Worker} worker */
function bury(worker) {
  worker.terminate();
  running = null;
  for (const settle of waiting) settle(CRASHED);
}
