// The questions that the page asks the referee about a game.

import { isJunior, published } from "../store/records.js";
import { ask, request } from "./ask.js";
import { entryFor } from "./types.js";

/** @import {Reply} from "./ask.js" */
/** @import {Card, CheckedFile, Choice, DeckCard, GameRecord, Notation, Play} from "./types.js" */
/** @import {RankedCard, Report, State, Turn, Way} from "./types.js" */

// For questions whose answers are used without their sentences.
const FIGURES = { figuresOnly: true };

/**
 * @param {Way} way
 * @param {string} operation
 */
function pathFor(way, operation) {
  return isJunior(way) ? `v1/junior/${operation}` : `v1/${operation}`;
}

/**
 * Audit a game from within a view.
 * @param {GameRecord} record
 * @returns {Reply<Report>}
 */
export function audit(record) {
  return ask(pathFor(record, "games/audit"), published(record));
}

/**
 * Audit a game from an event handler, which can wait for the answer.
 * @param {GameRecord} record
 * @returns {Promise<Reply<Report>>}
 */
export function auditNow(record) {
  return request(pathFor(record, "games/audit"), JSON.stringify(published(record)));
}

/**
 * Audit a game with no rounds, to learn its rules with every default filled in.
 * @param {Way} way
 * @returns {Report | undefined}
 */
export function blankReport({ game, rules }, playerCount = 2) {
  const players = Array.from({ length: Math.max(playerCount, 2) }, (_, seat) => String(seat));
  const record = published({ format: 1, game, rules, players, rounds: [] });
  return ask(pathFor({ game }, "games/audit"), record, FIGURES).answer;
}

/**
 * @param {GameRecord} record
 * @returns {DeckCard[] | undefined}
 */
export function deckOf({ rules, players }) {
  const query = queryOf({
    variants: rules?.variants,
    hand_size: rules?.hand_size,
    players: players.length,
  });
  return ask(`v1/cards?${query}`, undefined, FIGURES).answer?.cards;
}

/**
 * Return where the marker starts, when these cards start the rows.
 * @param {GameRecord} record
 * @param {Card[][]} rows
 */
export function startingMarker({ rules, players }, rows) {
  return audit({ format: 1, rules, players, rounds: [{ rows }] }).answer?.rounds[0]
    ?.starting_marker;
}

/**
 * Count what a player's pile and hand cost.
 * @param {GameRecord} record
 * @param {string} player
 * @param {{pile: number[], hand: number[] | null}} cards
 * @returns {number | null | undefined} Null if they cannot be counted, and undefined until the
 * referee has answered.
 */
export function cardPoints({ rules, players }, player, { pile, hand }) {
  const cards = { piles: { [player]: pile }, hands: hand ? { [player]: hand } : {} };
  const { answer } = ask("v1/rounds/score", { rules, players, ...cards }, FIGURES);
  return entryFor(answer?.penalties, player);
}

/**
 * Return the referee's warning for rules under which a pile alone may not give a player's points.
 * @param {GameRecord} record
 */
export function countingCaveat({ rules, players }) {
  /** @type {Reply<Report>} */
  const { answer } = ask("v1/rounds/score", { rules, players, piles: { [players[0] ?? ""]: [] } });
  return answer?.findings.find(({ code }) => code === "counted_as_it_lies")?.message;
}

/**
 * @param {Way} way
 * @param {State} state
 * @param {{plays: Play[], choices: Choice[]}} turn
 * @returns {Reply<Turn>}
 */
export function resolveTurn(way, state, { plays, choices }) {
  const cards = isJunior(way)
    ? { play: { ...plays[0], row: choices[0]?.row } }
    : { plays, choices };
  return ask(pathFor(way, "turns/resolve"), { state, ...cards });
}

/**
 * List what is wrong with a table, whichever cards are played next.
 * @param {GameRecord} record
 * @param {State} state
 * @param {Card} anyCard A Junior turn cannot be asked about without one.
 */
export function tableFaults(record, state, anyCard) {
  const plays = isJunior(record) ? [{ player: record.players[0] ?? "", card: anyCard }] : [];
  const { faults = [] } = resolveTurn(record, state, { plays, choices: [] });
  return faults.filter(({ pointer }) => pointer?.startsWith("/state"));
}

/**
 * @param {State} state
 * @param {string} player
 * @returns {Reply<{options: RankedCard[]}>}
 */
export function advise(state, player) {
  return ask("v1/advice", { state, player });
}

/**
 * @param {BodyInit} bytes
 * @param {Way} way The rules to assume where the file gives none.
 * @param {Notation | null} notation
 * @returns {Promise<Reply<CheckedFile>>}
 */
export function checkFile(bytes, way = {}, notation = null) {
  const { mode, winner } = way.rules ?? {};
  const settings = isJunior(way) ? { junior: mode ?? "basic", winner } : way.rules;
  const headers = { "Content-Type": "application/octet-stream" };
  return request(`v1/files/check?${queryOf({ ...settings, notation })}`, bytes, headers);
}

/**
 * @param {GameRecord} record
 * @returns {Promise<Reply<Blob>>}
 */
export function sheetAsCsv(record) {
  const body = JSON.stringify(published(record));
  return request(pathFor(record, "games/audit"), body, { Accept: "text/csv" });
}

/** @param {object} parameters */
function queryOf(parameters) {
  const texts = Object.entries(parameters).map(([name, value]) => [name, String(value ?? "")]);
  return new URLSearchParams(texts.filter(([, text]) => text !== ""));
}
