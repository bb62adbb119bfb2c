// Version 1 of what the browser stores; docs/table-page.md describes it. Every later release must
// read it. It holds only what people entered, never anything that the referee worked out.

/** @import {Choice, GameRecord, Marker, Play} from "../referee/types.js" */

export const VERSION = 1;

/**
 * One player's part of a round being written: typed text, the cards of a pile, or nothing yet.
 * @typedef {string | number[] | null} Entry
 */

/**
 * The round being followed under "Settle a turn".
 * @typedef {object} Table
 * @property {boolean} midRound
 * @property {number[][]} rows As first laid out.
 * @property {Marker | null} marker
 * @property {{plays: Play[], choices: Choice[]}[]} turns Those that are finished.
 * @property {Play[]} plays
 * @property {Choice[]} choices
 * @property {boolean} placing Whether the plays have been handed to the referee.
 * @property {{seat: number, cards: number[]}} hand For advice; includes the cards since played.
 */

/**
 * @typedef {object} Game
 * @property {1} version
 * @property {number} started In milliseconds since 1970.
 * @property {number} opened The game opened last is the one in progress.
 * @property {GameRecord} record
 * @property {Entry[]} next The coming round, by seat.
 * @property {(Entry[] | null)[]} corrections By round, then by seat.
 * @property {number | null} correcting The index of the round whose correction is showing.
 * @property {Table} table
 */

/**
 * @typedef {{variants: string[], typed: Record<string, string>}} Settings
 * @typedef {{version: 1, names: string[], settings: Settings}} Setup
 */

/** @returns {Table} */
export function emptyTable() {
  return {
    midRound: false,
    rows: [[], [], [], []],
    marker: null,
    turns: [],
    plays: [],
    choices: [],
    placing: false,
    hand: { seat: 0, cards: [] },
  };
}

/** @typedef {(value: any) => boolean} Check */

/** @type {(type: string) => Check} */
const a = (type) => (value) => typeof value === type && value !== null;
/** @type {(check: Check) => Check} */
const maybe = (check) => (value) => value === null || value === undefined || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(check: Check) => Check} */
const mapOf = (check) => (value) => a("object")(value) && Object.values(value).every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const shape = (fields) => (value) =>
  a("object")(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

/** @type {Check} */
const version = (value) => value === VERSION;
const number = a("number");
const text = a("string");
const cards = listOf(number);
const plays = listOf(shape({ player: text, card: number }));
const choices = listOf(shape({ player: text }));
const entries = listOf(maybe((entry) => text(entry) || cards(entry)));

// Only as much of a record as the page leans on; the referee judges the rest.
const record = shape({
  players: listOf(text),
  rules: maybe(shape({ variants: maybe(listOf(text)) })),
  rounds: listOf(shape({ piles: maybe(mapOf(cards)), turns: maybe(listOf(shape({ plays }))) })),
});

export const isGame = shape({
  version,
  started: (value) => number(value) && !Number.isNaN(new Date(value).getTime()),
  opened: number,
  record,
  next: entries,
  corrections: listOf(maybe(entries)),
  correcting: maybe(number),
  table: shape({
    midRound: a("boolean"),
    rows: listOf(cards),
    marker: maybe(shape({ row: number })),
    turns: listOf(shape({ plays, choices })),
    plays,
    choices,
    placing: a("boolean"),
    hand: shape({ seat: number, cards }),
  }),
});

export const isSetup = shape({
  version,
  names: listOf(text),
  settings: shape({ variants: listOf(text), typed: mapOf(text) }),
});
