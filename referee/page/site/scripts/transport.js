// Sends the page's requests to the web worker that runs the referee, and replaces it if it dies.

import { pause, setHindrance } from "../../static/js/referee/connection.js";
import { trustedUrl } from "./trusted-url.js";

/** @import {Transport} from "../../static/js/referee/connection.js" */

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
let current = null;
/**
 * For each request in progress, the function that delivers its answer.
 * @type {Set<(answer: Answer) => void>}
 */
const unanswered = new Set();

/** @type {Transport} */
export async function sendToWorker(address, init) {
  const request = new Request(address, init);
  /** @type {Question} */
  const question = {
    address,
    type: request.headers.get("Content-Type") ?? "",
    accept: request.headers.get("Accept") ?? "",
    body: await request.arrayBuffer(),
  };
  const [status, fields, bytes] = await ask(await readyWorker(), question);
  const headers = new Headers(fields);
  return { status, headers, body: new Blob([bytes], { type: headers.get("Content-Type") ?? "" }) };
}

/** Return the worker once it can answer, and start one if there is none. */
export function readyWorker() {
  current ??= startWorker();
  return current;
}

/**
 * Send one request. It gets a channel of its own, so that answers can come in any order.
 * @param {Worker} worker
 * @param {Question} question
 * @returns {Promise<Answer>}
 */
function ask(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    /** @param {Answer} answer */
    const settle = (answer) => {
      unanswered.delete(settle);
      port1.close();
      resolve(answer);
    };
    unanswered.add(settle);
    port1.onmessage = ({ data }) => settle(data);
    worker.postMessage(question, [question.body, port2]);
  });
}

/** Start a worker, and keep trying until one reports that it is awake. */
async function startWorker() {
  setHindrance(startWorker, "waking");
  for (let backoff = FIRST_PAUSE_MS; ; backoff *= 2) {
    const worker = new Worker(trustedUrl("worker.js"), { type: "module" });
    const hasStarted = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data === "awake");
      worker.onerror = () => resolve(false);
    });
    if (hasStarted) {
      // From now on, the only message that it sends this way is that it has died.
      worker.onmessage = () => discard(worker);
      setHindrance(startWorker, null);
      return worker;
    }
    worker.terminate();
    setHindrance(startWorker, "cannot-start");
    await pause(Math.min(backoff, MAX_PAUSE_MS));
  }
}

/**
 * Stop a dead worker, and fail its requests. The page then sends them again, to a new one.
 * @param {Worker} worker
 */
function discard(worker) {
  worker.terminate();
  current = null;
  for (const settle of unanswered) settle(CRASHED);
}
