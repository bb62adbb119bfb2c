// Points and piles as they are entered, for the round in progress (null) or one being corrected.

import { cardPoints } from "../referee/questions.js";
import { entryFor } from "../referee/types.js";

/** @import {GameRecord, RecordedRound} from "../referee/types.js" */
/** @import {Entry, Game, Held} from "../store/format.js" */

/**
 * Each player's entry: the one being made, or else what the round already has.
 * @param {Game} game
 * @param {number | null} index
 * @returns {Entry[]}
 */
export function entriesOf(game, index) {
  const round = game.record.rounds[index ?? -1];
  const draft = draftOf(game, index);
  return game.record.players.map((player, seat) => {
    const written = entryFor(round?.claimed?.penalties, player);
    return draft[seat] ?? entryFor(round?.piles, player) ?? written?.toString() ?? null;
  });
}

/**
 * @param {Game} game
 * @param {number | null} index
 */
export function draftOf(game, index) {
  return (index === null ? game.next : game.corrections[index]) ?? [];
}

/**
 * @param {Game} game
 * @param {number | null} index
 * @param {number} seat
 * @param {Entry} entry
 */
export function setEntry(game, index, seat, entry) {
  const draft = draftOf(game, index);
  draft[seat] = entry;
  if (index === null) game.next = draft;
  else game.corrections[index] = draft;
}

/**
 * The points in a whole number or a sum such as 5+7, or else null. Digits may be full-width.
 * @param {string} text
 */
export function pointsIn(text) {
  const terms = text.normalize("NFKC").split("+");
  if (!terms.every((term) => /^\s*-?\d{1,4}\s*$/.test(term))) return null;
  return terms.reduce((sum, term) => sum + Number(term), 0);
}

/**
 * @param {Entry | undefined} entry
 * @returns {Held | null} Null unless it is made of cards.
 */
export function cardsIn(entry) {
  if (!entry || typeof entry === "string" || "absent" in entry) return null;
  return Array.isArray(entry) ? { pile: entry, hand: null } : entry;
}

/**
 * @param {GameRecord} record
 * @param {string} player
 * @param {NonNullable<Entry>} entry
 * @returns {number | null} Null while they are not known.
 */
export function pointsOf(record, player, entry) {
  if (typeof entry === "string") return pointsIn(entry);
  if (Array.isArray(entry)) return cardPoints(record, player, { pile: entry, hand: null }) ?? null;
  if ("absent" in entry) return null;
  return entry.hand && (cardPoints(record, player, entry) ?? null);
}

/**
 * A player has points or a pile, whichever was entered last. The rest of the round stays.
 * A record has no place for the cards left in a hand, so those are written as their points.
 * @param {RecordedRound} round
 * @param {GameRecord} record
 * @param {Entry[]} draft
 */
export function writeEntries(round, record, draft) {
  record.players.forEach((player, seat) => {
    const entry = draft[seat] ?? null;
    if (entry === null) return;
    delete round.piles?.[player];
    delete round.claimed?.penalties?.[player];
    const points = Array.isArray(entry) ? null : pointsOf(record, player, entry);
    if (Array.isArray(entry)) round.piles = { ...round.piles, [player]: entry };
    if (points === null) return;
    const penalties = { ...round.claimed?.penalties, [player]: points };
    round.claimed = { ...round.claimed, penalties };
  });
}

/**
 * @param {Game} game
 * @param {number} index
 */
export function saveCorrection(game, index) {
  writeEntries(game.record.rounds[index] ?? {}, game.record, draftOf(game, index));
  showCorrection(game, null);
}

/**
 * The correction that was showing is dropped, so that it cannot be saved unseen later.
 * @param {Game} game
 * @param {number | null} index
 */
export function showCorrection(game, index) {
  if (game.correcting !== null && game.correcting !== index) {
    game.corrections[game.correcting] = null;
  }
  game.correcting = index;
}

/**
 * Keeps only a round's points, so that they count as written.
 * @param {Game} game
 * @param {number} index
 * @param {Record<string, number | null>} points What the turns came to.
 */
export function forgetTurns(game, index, points) {
  const { piles, claimed } = game.record.rounds[index] ?? {};
  const known = Object.entries(points).flatMap(([player, n]) => (n === null ? [] : [[player, n]]));
  const penalties = { ...Object.fromEntries(known), ...claimed?.penalties };
  game.record.rounds[index] = { ...(piles && { piles }), claimed: { penalties } };
}
