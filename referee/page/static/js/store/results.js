// The referee's result of each game, kept so that the season need not ask about every game at every
// visit. It is only a cache: whatever is lost or unreadable is asked for again.

import { a, listOf, mapOf, maybe, number, shape, text } from "./shapes.js";
import { read, writeIfRoom } from "./storage.js";

/** @import {Standing} from "../referee/types.js" */

/**
 * @typedef {object} Result
 * @property {Standing[] | null} standings Null if the referee cannot tell the totals.
 * @property {string[]} left
 * @property {boolean} isOver
 */

// Raise the version when a release gives any record another result.
const VERSION = 1;
const KEY = "referee.results";

const standings = listOf(shape({ player: text, score: number, place: number }));
const isStored = shape({
  version: (value) => value === VERSION,
  results: mapOf(shape({ standings: maybe(standings), left: listOf(text), isOver: a("boolean") })),
});

/**
 * Returns the stored results, by the digest of their record.
 * @returns {Map<string, Result>}
 */
export function loadResults() {
  try {
    const stored = JSON.parse(read(KEY) ?? "");
    return new Map(isStored(stored) ? Object.entries(stored.results) : []);
  } catch {
    return new Map();
  }
}

/** @param {Map<string, Result>} results */
export function saveResults(results) {
  const stored = { version: VERSION, results: Object.fromEntries(results) };
  writeIfRoom(KEY, JSON.stringify(stored));
}
