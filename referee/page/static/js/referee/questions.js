// Everything that the page wants to know of the rules.

import { ask, request } from "./ask.js";
import { send } from "./connection.js";
import { entryFor } from "./types.js";

/** @import {Reply} from "./ask.js" */
/** @import {Choice, DeckCard, GameRecord, Play, RankedCard} from "./types.js" */
/** @import {Report, Rules, State, Turn, Variant} from "./types.js" */

/**
 * Asks early for what the picker and the table need, so that they work during an outage.
 * @param {GameRecord} [record]
 */
export function preload(record) {
  catalogue();
  allCards();
  if (!record) return;
  deckOf(record);
  blankReport(record.rules ?? {});
}

/** @returns {DeckCard[] | undefined} */
function allCards() {
  return ask("v1/cards").answer?.cards;
}

/** @returns {{classic: Variant, variants: Variant[]} | undefined} */
function catalogue() {
  return ask("v1/variants").answer;
}

export function numberVariants() {
  return catalogue()?.variants.filter(({ game }) => game === "classic") ?? [];
}

export function mostPlayers() {
  return catalogue()?.classic.max_players ?? Number.POSITIVE_INFINITY;
}

/**
 * What playing by these rules looks like, or undefined until the referee has said.
 * @param {Rules | null | undefined} rules
 */
export function mannerOf(rules) {
  const classic = catalogue()?.classic;
  if (!classic) return undefined;
  const ways = [classic, ...numberVariants().filter(({ id }) => rules?.variants?.includes(id))];
  const marked = ways.find((way) => way.marker_name) ?? classic;
  return {
    simultaneous: ways.every((way) => way.simultaneous),
    scoredByPiles: ways.every((way) => way.scored_by_piles),
    cardsPerTurn: Math.max(...ways.map((way) => way.cards_per_turn)),
    markerName: marked.marker_name,
    markerPositions: marked.marker_positions,
  };
}

/** @typedef {NonNullable<ReturnType<typeof mannerOf>>} Manner */

/**
 * The report on a game not yet begun, which has every default filled in.
 * @param {Rules} rules
 */
export function blankReport(rules) {
  return audit({ format: 1, rules, players: ["one", "another"], rounds: [] }).answer;
}

/**
 * @param {number} card
 * @returns {number} 0 until the referee has said.
 */
export function bullheadsOf(card) {
  return allCards()?.find((entry) => entry.card === card)?.bullheads ?? 0;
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
  return ask(`v1/cards?${query}`).answer?.cards;
}

/**
 * @param {GameRecord} record
 * @returns {Reply<Report>}
 */
export function audit(record) {
  return ask("v1/games/audit", record);
}

/**
 * Where the rules set the marker up beside these starters.
 * @param {GameRecord} record
 * @param {number[][]} rows
 */
export function startingMarker({ rules, players }, rows) {
  return audit({ format: 1, rules, players, rounds: [{ rows }] }).answer?.rounds[0]
    ?.starting_marker;
}

/**
 * @param {GameRecord} record
 * @param {string} player
 * @param {number[]} pile
 * @returns {number | null | undefined} Null if the pile cannot be, undefined until it is counted.
 */
export function pilePoints({ rules, players }, player, pile) {
  const { answer } = ask("v1/rounds/score", { rules, players, piles: { [player]: pile } });
  return entryFor(answer?.penalties, player);
}

/**
 * @param {State} state
 * @param {Play[]} plays
 * @param {Choice[]} choices
 * @returns {Reply<Turn>}
 */
export function resolveTurn(state, plays, choices) {
  return ask("v1/turns/resolve", { state, plays, choices });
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
 * @param {BodyInit} record As JSON text, or as the bytes of a file.
 * @param {boolean} [isJunior]
 * @returns {Promise<Reply<Report>>}
 */
export function checkRecord(record, isJunior = false) {
  return request(isJunior ? "v1/junior/games/audit" : "v1/games/audit", record);
}

/**
 * @param {BodyInit} bytes
 * @param {Rules & {notation: string | null}} settings
 * @returns {Promise<Reply<Report>>}
 */
export function checkSheet(bytes, settings) {
  return request(`v1/sheets/score?${queryOf(settings)}`, bytes, "text/csv");
}

/**
 * @param {GameRecord} record
 * @returns {Promise<Reply<Blob>>}
 */
export async function sheetAsCsv(record) {
  const { ok, body } = await send("v1/games/audit", {
    method: "POST",
    body: JSON.stringify(record),
    headers: { "Content-Type": "application/json", Accept: "text/csv" },
  });
  return ok ? { answer: body } : { faults: JSON.parse(await body.text()).errors };
}

/** @param {object} parameters */
function queryOf(parameters) {
  const texts = Object.entries(parameters).map(([name, value]) => [name, String(value ?? "")]);
  return new URLSearchParams(texts.filter(([, text]) => text !== ""));
}
