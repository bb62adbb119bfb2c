// What the browser stores; docs/season.md describes it. Every later release must read it.

import { digest } from "./digest.js";
import { a, card, listOf, mapOf, maybe, number, shape, text } from "./shapes.js";

/** @import {Card, Choice, GameRecord, Marker, Play, State} from "../referee/types.js" */

export const GAME_VERSION = 3;

/**
 * One player's part of a round being written: typed text, the cards of a pile, or nothing yet.
 * Where the hand counts too it goes with the pile, and is null until it has been asked for.
 * @typedef {{pile: number[], hand: number[] | null}} Held
 * A correction can also say that the player did not play the round.
 * @typedef {string | number[] | Held | {absent: true} | null} Entry
 */

/**
 * @typedef {object} EnteredTurn
 * @property {Play[]} plays
 * @property {Choice[]} choices
 * @property {boolean} placed Whether the plays have been handed to the referee.
 */

/**
 * The round being followed under "Settle a turn".
 * @typedef {object} Table
 * @property {number | null} round The index of the sheet's round that is open here, if one is.
 * @property {boolean} midRound
 * @property {Card[][]} rows As first laid out.
 * @property {Marker | null} marker
 * @property {Pick<State, "specials" | "x_rows">} beside What else lay there, in mid-round.
 * @property {EnteredTurn[]} turns
 * @property {number} at The index of the turn that is showing.
 * @property {(number[] | null)[]} hands For advice, by seat; with the cards since played.
 * @property {number} advised The seat whose hand is showing.
 * @property {number[]} [completeRows] In a dispute that starts from the rows' last cards, the
 *   indexes of the rows that have been entered in full.
 */

/**
 * @typedef {object} Game
 * @property {3} version
 * @property {string} id Stays the same through corrections, and in saved files.
 * @property {number} started In milliseconds since 1970.
 * @property {number} opened The game opened last is the one in progress.
 * @property {string | null} origin The digest of the record that it was opened from.
 * @property {GameRecord} record
 * @property {Entry[]} next The round in progress, by seat.
 * @property {(Entry[] | null)[]} corrections By round, then by seat.
 * @property {number | null} correcting The index of the round whose correction is showing.
 * @property {Table} table
 */

/**
 * @typedef {{variants: string[], typed: Record<string, string>}} Settings
 * @typedef {{version: 1, names: string[], settings: Settings}} Setup
 */

/** @returns {EnteredTurn} */
export function emptyTurn() {
  return { plays: [], choices: [], placed: false };
}

/** @returns {Table} */
export function emptyTable() {
  return {
    round: null,
    midRound: false,
    rows: [],
    marker: null,
    beside: {},
    turns: [emptyTurn()],
    at: 0,
    hands: [],
    advised: 0,
  };
}

const numbers = listOf(number);
const plays = listOf(shape({ player: text, card }));
const choices = listOf(shape({ player: text }));
const held = shape({ pile: numbers, hand: maybe(numbers) });
const absent = shape({ absent: (value) => value === true });
const entries = listOf(maybe((entry) => [text, numbers, held, absent].some((is) => is(entry))));

// Only as much of a record as the page leans on; the referee judges the rest.
const record = shape({
  players: listOf(text),
  rules: maybe(shape({ variants: maybe(listOf(text)) })),
  rounds: listOf(shape({ piles: maybe(mapOf(numbers)), turns: maybe(listOf(shape({ plays }))) })),
});

const isGame = shape({
  version: (value) => value === GAME_VERSION,
  id: text,
  started: (value) => number(value) && !Number.isNaN(new Date(value).getTime()),
  opened: number,
  record,
  next: entries,
  corrections: listOf(maybe(entries)),
  correcting: maybe(number),
  table: shape({
    round: maybe(number),
    midRound: a("boolean"),
    rows: listOf(listOf(card)),
    marker: maybe(shape({ row: number })),
    beside: shape({}),
    turns: listOf(shape({ plays, choices, placed: a("boolean") })),
    at: number,
    hands: listOf(maybe(numbers)),
    advised: number,
  }),
});

const isSetup = shape({
  version: (value) => value === 1,
  names: listOf(text),
  settings: shape({ variants: listOf(text), typed: mapOf(text) }),
});

/**
 * Returns a stored game of any version in today's version, or null if it has not a game's shape.
 * @param {any} stored An older version that is badly misshapen may throw.
 * @returns {Game | null}
 */
export function asGame(stored) {
  let game = stored;
  if (game?.version === 1) game = fromVersion1(game);
  if (game?.version === 2) game = fromVersion2(game);
  return isGame(game) ? game : null;
}

/**
 * @param {any} stored
 * @returns {Setup | null}
 */
export function asSetup(stored) {
  return isSetup(stored) ? stored : null;
}

/**
 * Version 1 kept the turn at hand apart from the finished ones, and only one hand.
 * @param {any} game
 */
function fromVersion1(game) {
  const { turns, plays, choices, placing, hand, ...laid } = game.table;
  const finished = turns.map((/** @type {object} */ turn) => ({ ...turn, placed: true }));
  const table = {
    ...emptyTable(),
    ...laid,
    turns: [...finished, { plays, choices, placed: placing }],
    at: turns.length,
    hands: Object.assign([], { [hand.seat]: hand.cards }),
    advised: hand.seat,
  };
  return { ...game, version: 2, origin: null, table };
}

/**
 * Version 2 had no identity. It is made from what a correction of the points leaves alone, so that
 * a game gets the same one here as in an older file of all games.
 * @param {any} game
 */
function fromVersion2(game) {
  const id = game.origin ?? digest([game.started, game.record.players]);
  return { ...game, version: 3, id };
}
