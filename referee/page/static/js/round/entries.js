// Points and piles while they are being entered. Throughout this file, `index` is the round that
// is being corrected, or null for the round in progress.

import { cardPoints } from "../referee/questions.js";
import { entryFor } from "../referee/types.js";
import { absentFrom, awayBySeat, setAway } from "./attendance.js";

/** @import {GameRecord, RecordedRound} from "../referee/types.js" */
/** @import {Entry, Game, Held} from "../store/format.js" */

/** @type {Entry} */
export const ABSENT = { absent: true };

/**
 * @param {Entry | undefined} entry
 * @returns {entry is {absent: true}}
 */
export function isAbsent(entry) {
  return typeof entry === "object" && entry !== null && "absent" in entry;
}

/**
 * Returns each seat's entry: the one that is being made, or else what the round already has.
 * @param {Game} game
 * @param {number | null} index
 * @returns {Entry[]}
 */
export function entriesOf(game, index) {
  const round = index === null ? undefined : game.record.rounds[index];
  const draft = draftOf(game, index);
  const absent = absentFrom(game.record, index);
  return game.record.players.map((player, seat) => {
    // Only a correction can overrule who played.
    if (absent.includes(player)) return index === null ? ABSENT : (draft[seat] ?? ABSENT);
    const written = entryFor(round?.claimed?.penalties, player);
    return draft[seat] ?? entryFor(round?.piles, player) ?? written?.toString() ?? null;
  });
}

/**
 * Returns the record with only the players who have an entry to make, for counting their cards.
 * @param {GameRecord} record
 * @param {Entry[]} entries
 * @returns {GameRecord}
 */
export function withEnteringPlayers(record, entries) {
  return { ...record, players: record.players.filter((_, seat) => !isAbsent(entries[seat])) };
}

/**
 * Returns what has been entered but is not on the sheet yet, by seat.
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
 * Reads a whole number or a sum such as 5+7, and returns null for any other text. It accepts the
 * full-width digits of East Asian keyboards.
 * @param {string} text
 */
export function parsePoints(text) {
  const terms = text.normalize("NFKC").split("+");
  if (!terms.every((term) => /^\s*-?\d{1,4}\s*$/.test(term))) return null;
  return terms.reduce((sum, term) => sum + Number(term), 0);
}

/**
 * Returns an entry's pile and hand, or null if it is not made of cards.
 * @param {Entry | undefined} entry
 * @returns {Held | null}
 */
export function cardsIn(entry) {
  if (!entry || typeof entry === "string" || isAbsent(entry)) return null;
  return Array.isArray(entry) ? { pile: entry, hand: null } : entry;
}

/**
 * Returns an entry's points, or null while they are not known. The referee counts any cards.
 * @param {GameRecord} record With only the round's players.
 * @param {string} player
 * @param {NonNullable<Entry>} entry
 * @returns {number | null}
 */
export function pointsOf(record, player, entry) {
  if (typeof entry === "string") return parsePoints(entry);
  if (Array.isArray(entry)) return cardPoints(record, player, { pile: entry, hand: null }) ?? null;
  if (isAbsent(entry) || entry.hand === null) return null;
  return cardPoints(record, player, entry) ?? null;
}

/**
 * Writes entries into a round, and leaves the rest of it as it is. Each player gets points, a pile
 * or a place in `absent`. A record has no field for the cards left in a hand, so an entry with a
 * hand is written as its points.
 * @param {RecordedRound} round
 * @param {Game} game
 * @param {number | null} index
 */
export function writeEntries(round, game, index) {
  const entries = entriesOf(game, index);
  const present = withEnteringPlayers(game.record, entries);
  const draft = draftOf(game, index);
  game.record.players.forEach((player, seat) => {
    const entry = entries[seat] ?? null;
    const isEntered = (draft[seat] ?? null) !== null;
    if (entry === null || !isEntered) return;
    delete round.piles?.[player];
    delete round.claimed?.penalties?.[player];
    if (Array.isArray(entry)) {
      round.piles = { ...round.piles, [player]: entry };
      return;
    }
    const points = pointsOf(present, player, entry);
    if (points === null) return;
    const penalties = { ...round.claimed?.penalties, [player]: points };
    round.claimed = { ...round.claimed, penalties };
  });
  const absent = game.record.players.filter((_, seat) => isAbsent(entries[seat]));
  if (absent.length > 0) round.absent = absent;
  else if (round.absent?.length) delete round.absent;
}

/**
 * @param {Game} game
 * @param {number} index
 */
export function saveCorrection(game, index) {
  // Correcting who played the last round does not change who plays the next.
  const away = awayBySeat(game.record);
  writeEntries(game.record.rounds[index] ?? {}, game, index);
  setAway(game.record, away);
  showCorrection(game, null);
}

/**
 * Shows a round's correction, or none. The one that was showing is dropped, so that it cannot be
 * saved unseen later.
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
 * Removes a round's recorded turns and keeps its points, so that they count as written.
 * @param {Game} game
 * @param {number} index
 * @param {Record<string, number | null>} points What the turns came to.
 */
export function forgetTurns(game, index, points) {
  const { piles, claimed, absent } = game.record.rounds[index] ?? {};
  const known = Object.entries(points).filter(
    ([player, amount]) => amount !== null && !absent?.includes(player),
  );
  const counted = /** @type {Record<string, number>} */ (Object.fromEntries(known));
  game.record.rounds[index] = {
    ...(absent && { absent }),
    ...(piles && { piles }),
    claimed: { penalties: { ...counted, ...claimed?.penalties } },
  };
}
