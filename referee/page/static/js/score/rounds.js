// Turning what was entered into the rounds of a record.

import { entryFor } from "../referee/types.js";

/** @import {RecordedRound} from "../referee/types.js" */
/** @import {Entry, Game} from "../store/format.js" */

/**
 * Each player's entry: the one being made, or else what the round already has.
 * @param {Game} game
 * @param {number | null} index The round being corrected, or null for the coming one.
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
function draftOf(game, index) {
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
 * The points in typed text, or null if it is no whole number. Digits may be full-width.
 * @param {string} text
 */
export function pointsIn(text) {
  const plain = text.normalize("NFKC").trim();
  return /^-?\d{1,4}$/.test(plain) ? Number(plain) : null;
}

/**
 * Moves a draft onto the sheet. Whatever else a corrected round holds stays as it is.
 * @param {Game} game
 * @param {number | null} index
 */
export function writeRound(game, index) {
  const draft = draftOf(game, index);
  const round = game.record.rounds[index ?? -1] ?? {};
  game.record.players.forEach((player, seat) => {
    const entry = draft[seat] ?? null;
    if (entry !== null) writeEntry(round, player, entry);
  });
  // An empty draft is one that another tab has just written.
  if (index === null && draft.length > 0) game.record.rounds.push(round);
  dropDraft(game, index);
}

/**
 * A player has points or a pile, whichever was entered last.
 * @param {RecordedRound} round
 * @param {string} player
 * @param {string | number[]} entry
 */
function writeEntry(round, player, entry) {
  delete round.piles?.[player];
  delete round.claimed?.penalties?.[player];
  if (typeof entry !== "string") {
    round.piles = { ...round.piles, [player]: entry };
    return;
  }
  const points = pointsIn(entry);
  if (points === null) return;
  const penalties = { ...round.claimed?.penalties, [player]: points };
  round.claimed = { ...round.claimed, penalties };
}

/**
 * @param {Game} game
 * @param {number | null} index
 */
export function dropDraft(game, index) {
  if (index === null) {
    game.next = [];
  } else {
    game.corrections[index] = null;
    game.correcting = null;
  }
}

/**
 * @param {Game} game
 * @param {number} index
 */
export function removeRound(game, index) {
  game.corrections.splice(index, 1);
  game.correcting = null;
  return game.record.rounds.splice(index, 1)[0];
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
