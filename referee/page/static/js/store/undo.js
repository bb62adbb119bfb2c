// Undo for the last step that removed something. It is offered only until the fields that the step
// changed are changed again, so it never takes back a later edit too.

import { note, noted, read, write } from "./storage.js";

/**
 * Does something to the document stored at `key`, and offers to undo it.
 * @param {string} key
 * @param {string} message What was removed.
 * @param {() => void} act
 */
export function undoably(key, message, act) {
  const before = read(key);
  act();
  note("undo", { key, message, before, after: read(key) });
}

/**
 * Shows a message in the place of the offer to undo, until the document at `key` next changes.
 * @param {string} key
 * @param {string} message
 */
export function announce(key, message) {
  note("undo", { key, message, after: read(key), isAnnouncement: true });
}

/**
 * Returns the latest message, and the way to undo its step if there is one. An offer belongs to
 * the place where it was first shown, since anywhere else the undoing would happen out of sight.
 * @param {string} place Names the screen and the game that are showing.
 * @returns {{message: string, undo?: () => void} | null}
 */
export function undoOffer(place) {
  const offer = noted("undo");
  if (!offer) return null;
  if (!offer.place) note("undo", { ...offer, place });
  else if (offer.place !== place) return null;
  const { key, message, before, after } = offer;
  if (offer.isAnnouncement) return read(key) === after ? { message } : null;
  const restored = before ? restoredText(before, after, read(key)) : null;
  if (restored === null) return null;
  const undo = () => {
    write(key, restoredText(before, after, read(key)) ?? read(key) ?? before);
    dismissUndo();
  };
  return { message, undo };
}

export function dismissUndo() {
  note("undo", null);
}

/**
 * Returns the document with the step's fields as they were before it, or null if any of them has
 * been changed since.
 * @param {string} before
 * @param {string | null} after Null if the document was deleted.
 * @param {string | null} now
 */
function restoredText(before, after, now) {
  if (after === null || now === null) return after === now ? before : null;
  const [was, became, is] = [before, after, now].map((text) => JSON.parse(text));
  const same = (/** @type {unknown} */ one, /** @type {unknown} */ other) =>
    JSON.stringify(one) === JSON.stringify(other);
  const changed = Object.keys(became).filter((part) => !same(was[part], became[part]));
  if (!changed.every((part) => same(is[part], became[part]))) return null;
  return JSON.stringify({ ...is, ...Object.fromEntries(changed.map((part) => [part, was[part]])) });
}
