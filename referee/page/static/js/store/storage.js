// localStorage, made safe to lean on. What the browser refuses to store is held in memory and
// offered again at every later write.

import { redraw } from "../ui/redraw.js";

/**
 * By key: the text that waits, and what was stored when it began to wait.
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

// Another tab wrote; or this one was asleep, and may have missed that.
addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", catchUp);
addEventListener("beforeunload", (event) => {
  if (hasUnstored()) event.preventDefault();
});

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
  waiting.set(key, { base: stored(key), ...waiting.get(key), text });
  catchUp();
}

/** @param {string} key */
export function remove(key) {
  waiting.delete(key);
  attempt(() => localStorage.removeItem(key));
  catchUp();
}

/**
 * What this tab has noted, which outlasts a reload but not the tab.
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

export function isKept() {
  return kept;
}

/** Not crypto.randomUUID, which a page served over plain HTTP does not have. */
export function newId() {
  return `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1)).join("")}`;
}

function catchUp() {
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
 * Storage throws when it is full, and at any touch when the browser blocks it.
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
