// localStorage that never throws. What the browser refuses to store is held in memory, and tried
// again at every later write.

import { redraw } from "../ui/redraw.js";

/**
 * The writes that have not succeeded yet, by key: the text, and what was stored before it.
 * @type {Map<string, {text: string, base: string | null}>}
 */
const waiting = new Map();
/** @type {Map<string, unknown>} */
const notes = new Map();
let kept = false;

void navigator.storage?.persisted?.().then((granted) => {
  kept ||= granted;
  redraw();
});

// Redraw when another tab writes, and on waking, since a sleeping tab misses those events.
addEventListener("storage", flush);
addEventListener("pageshow", flush);
document.addEventListener("visibilitychange", flush);
addEventListener("beforeunload", (event) => {
  if (hasUnstored()) event.preventDefault();
});

/** Whether anything is held only in memory. */
export function hasUnstored() {
  return waiting.size > 0;
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...waiting.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix)).sort();
}

/** @param {string} key */
export function read(key) {
  return waiting.get(key)?.text ?? stored(key);
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  writeAll(new Map([[key, text]]));
}

/** @param {Map<string, string>} texts By key. */
export function writeAll(texts) {
  for (const [key, text] of texts) {
    waiting.set(key, { base: stored(key), ...waiting.get(key), text });
  }
  flush();
}

/**
 * Stores what can be worked out again, so that a failure need not be told or retried.
 * @param {string} key
 * @param {string} text
 */
export function writeIfRoom(key, text) {
  attempt(() => localStorage.setItem(key, text));
}

/** @param {string} key */
export function remove(key) {
  waiting.delete(key);
  attempt(() => localStorage.removeItem(key));
  flush();
}

/**
 * Returns what `note` stored under this name. A note outlasts a reload but not the tab.
 * @param {string} name
 * @returns {any}
 */
export function noted(name) {
  if (notes.has(name)) return notes.get(name);
  return attempt(() => JSON.parse(sessionStorage.getItem(`referee.${name}`) ?? ""));
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function note(name, value) {
  notes.set(name, value);
  attempt(() => sessionStorage.setItem(`referee.${name}`, JSON.stringify(value)));
  redraw();
}

/** Asks the browser not to clear the storage by itself. Over plain HTTP it cannot be asked. */
export async function askToKeep() {
  kept = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  redraw();
}

/** Whether the browser has agreed not to clear the storage by itself. */
export function isKept() {
  return kept;
}

/** Returns a unique id that sorts by time. Over plain HTTP there is no crypto.randomUUID. */
export function newId() {
  return `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1)).join("")}`;
}

/** Tries every waiting write, and redraws. */
function flush() {
  for (const [key, { text, base }] of waiting) {
    // If another tab has stored its own version meanwhile, both are kept.
    const target = stored(key) === base ? key : `${key}-${newId()}`;
    attempt(() => {
      localStorage.setItem(target, text);
      waiting.delete(key);
    });
  }
  redraw();
}

/** @param {string} key */
function stored(key) {
  return attempt(() => localStorage.getItem(key)) ?? null;
}

/**
 * Returns undefined if the action throws, as storage does when it is full or blocked.
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
